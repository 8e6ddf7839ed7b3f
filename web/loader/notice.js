// What the loader tells the player.

/**
 * Makes an element with the given properties.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * Fills the blanks of a sentence that was built beforehand. What fills them stays text.
 * @param {string} sentence
 * @param {Record<string, string>} [blanks]
 */
export function fill(sentence, blanks = {}) {
  return sentence.replace(/{(\w+)}/g, (_, name) => blanks[name]);
}

/**
 * Writes the status line.
 * @param {string} text
 * @param {string} [aside] For screen readers alone.
 */
export function say(text, aside) {
  const status = document.getElementById("status");
  status?.replaceChildren(text);
  if (aside) status?.append(create("span", { className: "spoken", textContent: ` ${aside}` }));
}

/**
 * Shows a notice, or hides it.
 * @param {string} [message] Its name among the loader's words.
 * @param {string} [button] The same for a button that reloads.
 */
export function notify(message, button) {
  const { language, missingRule = "" } = window.cardTable;
  const { says } = language;
  const notice = document.getElementById("notice");
  if (!notice) return;
  notice.hidden = !message;
  notice.replaceChildren(create("p", { textContent: message && fill(says[message], { rule: missingRule }) }));
  if (button) {
    const onclick = () => location.reload();
    notice.append(create("button", { textContent: says[button], onclick }));
  }
}

/**
 * Says that the game cannot run.
 * @param {string} message
 * @param {string} [button]
 * @param {unknown} [cause] Goes to the console, for whoever runs the host.
 */
export function fail(message, button, cause) {
  if (cause) console.error(cause);
  document.documentElement.removeAttribute("data-ready");
  document.getElementById("loading")?.remove();
  document.querySelector("[data-kept]")?.removeAttribute("data-kept");
  say("");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  notify(message, button);
}
