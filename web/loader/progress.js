// Shows how the engine's download is going, and says so if it stops.

import { fill, notify } from "./notice.js";

const STALL_MS = 15_000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let stallTimer;
let stalled = false;
let percent = 0;

/** @param {number} share How much of the engine has arrived, from 0 to 1. */
export function showProgress(share) {
  const bar = document.getElementById("loading");
  if (!bar) return;
  if (stalled) notify();
  stalled = false;
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    stalled = bar.isConnected;
    if (stalled) notify("stalled", "tryAgain");
  }, STALL_MS);

  if (percent === Math.floor(100 * share)) return;
  percent = Math.floor(100 * share);
  bar.setAttribute("value", `${percent / 100}`);
  // The percentage replaces the line about what a tie costs, so it waits until the opening row is over.
  const { opening, language } = window.cardTable;
  if (opening && !opening.over) return;
  const text = (percent / 100).toLocaleString(language.tag, { style: "percent" });
  document.querySelector(".risk")?.replaceChildren(fill(language.says.progress, { share: text }));
}
