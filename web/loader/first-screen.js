// The part of the loader that is inlined in the page's head. It runs before the
// first paint, and asks for the first cards and the language while the style
// sheet is on its way.

import { findSite } from "./address.js";
import { greetChallenge, listenEarly } from "./before-engine.js";
import { compileStoredEngine } from "./engine-cache.js";
import { languageOf, speak } from "./language.js";
import { create } from "./notice.js";
import { chooseOpening } from "./opening.js";
import { watchPolicy } from "./policy.js";

/** Reads whether the player has been here before, and the game, theme and language that the engine last noted. */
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
const stored = compileStoredEngine();

const { returning, look } = readStorage();
// The engine reads links with more care. This only has to choose the first screen.
const link = new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&"));
const linked = [...link.keys()].some((key) => key !== "lang");
const linkedGame = link.get("game")?.match(/[a-z]+/i)?.[0];
const game = (linked ? linkedGame?.toLowerCase() : look[0]) ?? DEFAULT_GAME;

const theme = look.find((word) => word === "light" || word === "dark");
if (theme) document.documentElement.dataset.theme = theme;

window.cardTable = { language: ENGLISH, languages: {}, speak, shown: stored, busyUntil: 0, press: "", stored };
watchPolicy();
const spoken = speak([link.get("lang") ?? "", ...look].find(languageOf) ?? "");
const opening = linked || returning ? undefined : chooseOpening();

// Observers run before a paint, and #loading comes after the table.
const parsed = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    document.getElementById("blocked")?.remove();
    if (!document.getElementById("loading")) return;
    observer.disconnect();
    resolve(undefined);
  }).observe(document.documentElement, { childList: true, subtree: true });
});

function showGame() {
  const { shells, says } = window.cardTable.language;
  let template = [...document.querySelectorAll("template")].find(({ dataset }) => dataset.game === game);
  if (shells) template = create("template", { innerHTML: shells[game] ?? shells[DEFAULT_GAME] });
  if (template) document.getElementById("app")?.replaceWith(template.content);
  document.getElementById("loading")?.setAttribute("aria-label", says.loading);
  delete document.documentElement.dataset.translating;
  if (link.has("rival")) greetChallenge(game, link.get("from") ?? "");
  return opening?.show();
}

document.documentElement.dataset.translating = "";
window.cardTable.shown = Promise.all([parsed, spoken]).then(showGame);
listenEarly(opening?.guess);

// The rest of the loader cannot report that it never arrived.
addEventListener("DOMContentLoaded", () => {
  if (!window.cardTable.loaded) window.cardTable.shown.then(findSite);
});
