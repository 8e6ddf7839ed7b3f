// The part of the loader that is inlined in the page's head. It runs before the
// first paint, and asks for the opening card while the style sheet is on its way.

import { keepEarlyPresses } from "./early-press.js";
import { compileStoredEngine } from "./engine-cache.js";
import { fail, NOT_LOADED } from "./notice.js";

/** Whether the player has been here, and the words of the engine's hint about the look. */
function readStorage() {
  try {
    return {
      returning: Object.keys(localStorage).some((key) => key.startsWith("cardtable:")),
      look: localStorage.getItem("cardtable:look")?.split(" ") ?? [],
    };
  } catch {
    return { returning: false, look: [] };
  }
}

// On a return visit this is the slowest step, so it starts first.
window.cardTableStored = compileStoredEngine();

const { returning, look } = readStorage();
const fragment = location.hash.slice(1);
const wanted = fragment ? [new URLSearchParams(fragment).get("game")] : look;

const theme = look.find((word) => word === "light" || word === "dark");
if (theme) document.documentElement.dataset.theme = theme;

// A link or a saved game decides its own first card. Otherwise any will do:
// the engine deals a game that opens with it.
const [card, src, alt] = fragment || returning ? [""] : CARDS[Math.floor(Math.random() * CARDS.length)];
if (src) Object.assign(new Image(), { fetchPriority: "high", src });
window.cardTable = { card, press: "" };

// Observers run before a paint, and #loading comes right after the table.
new MutationObserver((_, observer) => {
  if (!document.getElementById("loading")) return;
  observer.disconnect();
  for (const { dataset, content } of document.querySelectorAll("template")) {
    if (wanted.includes(dataset.game ?? "")) document.getElementById("app")?.replaceWith(content);
  }
  const firstCard = document.querySelector("img[name=pCardImg]");
  if (src && firstCard) Object.assign(firstCard, { src, alt });
}).observe(document.documentElement, { childList: true, subtree: true });

keepEarlyPresses();

// The rest of the loader cannot report that it never arrived.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", () => fail(NOT_LOADED));
    else fail(NOT_LOADED);
  },
  true,
);
