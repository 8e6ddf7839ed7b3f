// Tells the player that the engine has crashed, and lets them copy its stack trace.

import { create } from "./dom.js";
import { fail } from "./notice.js";

/** How many characters of the engine's latest output are kept. A stack trace is far shorter. */
const OUTPUT_LIMIT = 100_000;

let output = "";

/** Keeps what Go prints, which includes a panic's stack trace. It still reaches the console. */
export function recordOutput() {
  const decoder = new TextDecoder();
  const write = fs.writeSync;
  fs.writeSync = (descriptor, bytes) => {
    output = (output + decoder.decode(bytes, { stream: true })).slice(-OUTPUT_LIMIT);
    return write(descriptor, bytes);
  };
}

/**
 * Shows the crash notice, with buttons that reload and that copy the details.
 * @param {unknown} [error] What the engine threw, if it did not exit by itself.
 */
export function reportCrash(error) {
  fail("crashed", "reload", error);
  // Some browsers leave the message out of an error's stack.
  const stack = error instanceof Error ? error.stack : "";
  const details = [ENGINE.name, navigator.userAgent, output, error, stack].filter(Boolean).join("\n");

  const { says } = window.cardTable.language;
  const outcome = create("div", { className: "outcome" });
  outcome.setAttribute("role", "status");
  const button = create("button", { id: "copyDetails", textContent: says.copyDetails });
  button.onclick = () => copy(details, outcome);
  const notice = document.getElementById("notice");
  notice?.classList.add("crash");
  notice?.append(button, outcome);
}

/**
 * Copies the details and says so. If the clipboard is missing or refuses, it shows them selected instead.
 * @param {string} details
 * @param {HTMLElement} outcome Where the result is shown.
 */
async function copy(details, outcome) {
  const { says } = window.cardTable.language;
  try {
    await navigator.clipboard.writeText(details);
    outcome.replaceChildren(says.copied);
  } catch {
    const field = create("textarea", { id: "crashDetails", value: details, readOnly: true, rows: 6 });
    const label = create("label", { className: "entry" });
    label.append(says.copyByHand, field);
    outcome.replaceChildren(label);
    field.focus();
    field.select();
    field.scrollTop = 0;
  }
}
