// What the player is told when the game cannot run.

/** @typedef {{text: string, button?: string}} Failure A message, and a button if reloading can help. */

/** @type {Failure} */
export const NOT_LOADED = { text: WORDS.notLoaded, button: WORDS.tryAgain };

/** @type {Failure} */
export const UNSUPPORTED = { text: WORDS.unsupported };

/** @type {Failure} */
export const CRASHED = { text: WORDS.crashed, button: WORDS.reload };

/**
 * @param {Failure} failure
 * @param {unknown} [cause] Goes to the console, for whoever runs the host.
 */
export function fail({ text, button }, cause) {
  if (cause) console.error(cause);
  document.documentElement.removeAttribute("data-ready");
  document.getElementById("loading")?.remove();
  document.querySelector("[data-kept]")?.removeAttribute("data-kept");
  document.getElementById("status")?.replaceChildren();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();

  const notice = document.getElementById("notice");
  if (!notice) return;
  notice.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  notice.hidden = false;
  if (button) {
    const onclick = () => location.reload();
    notice.append(Object.assign(document.createElement("button"), { textContent: button, onclick }));
  }
}
