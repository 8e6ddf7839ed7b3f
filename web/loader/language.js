// Chooses the player's language, and fetches it.

import { create } from "./notice.js";

/** How long a language may take before English stands in. */
const PATIENCE_MS = 5000;

/** The language that we have for a tag such as "es-MX", if any. @param {string} tag */
export function languageOf(tag) {
  const [primary] = tag.toLowerCase().split(/[^a-z]/);
  return primary === ENGLISH.tag || Object.hasOwn(LANGUAGE_FILES, primary) ? primary : undefined;
}

/** The tag that was asked for last. An earlier request that ends later is ignored. @type {string | undefined} */
let latest;

/**
 * Fetches a language if need be, and makes it the page's.
 * @param {string} wanted A tag, or "" for the browser's own preference.
 */
export async function speak(wanted) {
  const { cardTable } = window;
  const tag = [wanted, ...navigator.languages].map(languageOf).find(Boolean) ?? ENGLISH.tag;
  latest = tag;
  if (tag !== ENGLISH.tag && !cardTable.languages[tag]) {
    await new Promise((settle) => {
      setTimeout(settle, PATIENCE_MS);
      const script = create("script", { src: LANGUAGE_FILES[tag], charset: "utf-8", onload: settle, onerror: settle });
      document.head.append(script);
    });
  }
  if (tag !== latest) return;
  cardTable.language = cardTable.languages[tag] ?? ENGLISH;
  document.documentElement.lang = cardTable.language.tag;
}
