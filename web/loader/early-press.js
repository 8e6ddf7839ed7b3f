// Keeps a press made before the engine runs, for the engine to play.

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = { arrowup: "higher", h: "higher", arrowdown: "lower", l: "lower" };

/** @param {string} id */
const isGuess = (id) => id === "higher" || id === "lower";

/** @param {string} text */
const say = (text) => document.getElementById("status")?.replaceChildren(text);

function cardIsShowing() {
  const firstCard = /** @type {HTMLImageElement | null} */ (document.querySelector("img[name=pCardImg]"));
  return window.cardTable.card !== "" && firstCard?.complete;
}

/** @param {Element | null} button */
function keep(button) {
  const loading = document.getElementById("loading");
  if (!loading || !button?.id || isGuess(window.cardTable.press)) return;
  if (isGuess(button.id) && !cardIsShowing()) {
    say(WORDS.noCardYet);
    return;
  }
  window.cardTable.press = button.id;
  document.querySelector("[data-kept]")?.removeAttribute("data-kept");
  button.setAttribute("data-kept", "");
  say({ higher: WORDS.keptHigher, lower: WORDS.keptLower }[button.id] ?? WORDS.keptPress);
}

export function keepEarlyPresses() {
  window.addEventListener("click", ({ target }) => {
    if (target instanceof Element) keep(target.closest("#app button"));
  });
  window.addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
    const id = BUTTON_OF_KEY[event.key?.toLowerCase()];
    if (id) keep(document.getElementById(id));
  });
}
