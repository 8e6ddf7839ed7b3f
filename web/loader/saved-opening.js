// Keeps the opening through a reload, for this tab alone, until the engine has saved it.

const KEY = "cardtable:opening";

/** @returns {Opening | undefined} */
export function savedOpening() {
  try {
    const saved = JSON.parse(sessionStorage[KEY]);
    return saved.seed.startsWith(OPENINGS.seed) && rowOf(saved.seed) ? saved : undefined;
  } catch {
    return undefined; // There is none, or storage is blocked.
  }
}

/** The cards and answers of an opening's seed. @param {string} seed */
export function rowOf(seed) {
  return OPENINGS.rows[Number(seed.slice(OPENINGS.seed.length))];
}

/** @param {Opening} opening */
export function saveOpening(opening) {
  try {
    sessionStorage[KEY] = JSON.stringify(opening);
  } catch {
    // Storage is blocked or full, so a reload deals again.
  }
}

export function forgetOpening() {
  try {
    sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked, so nothing was saved.
  }
}
