// The loader: fetches the engine, starts it, and says so plainly when it cannot.
// The rules and the table are Go; see cmd/game.

import "wasm_exec";
import { downloadEngine, wasmResponse } from "./loader/download.js";
import { storeEngine } from "./loader/engine-cache.js";
import { CRASHED, fail, NOT_LOADED, UNSUPPORTED } from "./loader/notice.js";
import { adoptNewRelease, installWorker, servedByWorker } from "./loader/offline.js";
import { readEngineFromDisk } from "./loader/on-disk.js";

const onDisk = location.protocol === "file:";

/** Holding the images keeps them in the browser's memory. @type {HTMLImageElement[]} */
const heldImages = [];

/** Settles once each card has loaded or failed, so that none turns over blank. */
function preloadCards() {
  const settled = IMAGES.map(
    (src) =>
      new Promise((resolve) => {
        heldImages.push(Object.assign(new Image(), { onload: resolve, onerror: resolve, src }));
      }),
  );
  return Promise.all(settled);
}

/** @param {number} share How much of the engine has arrived, from 0 to 1. */
function showProgress(share) {
  document.getElementById("loading")?.setAttribute("value", share.toFixed(3));
}

/** A reload may be a retry, so it does not trust the browser's copy of the engine. */
function cacheMode() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload" ? "no-cache" : "default";
}

/**
 * Compiles the engine as it arrives.
 * @returns {Promise<{module: WebAssembly.Module, download?: Response}>} with a copy to keep, if it was downloaded
 */
async function compileEngine() {
  if (onDisk) return { module: await WebAssembly.compileStreaming(wasmResponse(await readEngineFromDisk())) };
  const stored = await window.cardTableStored;
  if (stored) return { module: stored };
  const response = wasmResponse(await downloadEngine(cacheMode(), showProgress));
  const download = response.clone();
  return { module: await WebAssembly.compileStreaming(response), download };
}

async function start() {
  // The worker has every card at hand, and the engine preloads them itself.
  const prepared = servedByWorker() ? adoptNewRelease() : preloadCards();
  const go = new Go();
  const { module, download } = await compileEngine();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  await prepared;

  document.getElementById("loading")?.remove();
  go.exit = () => fail(CRASHED);
  go.run(instance).catch((error) => fail(CRASHED, error));

  if (onDisk) return;
  try {
    if (download) await storeEngine(download);
    await installWorker({ refill: Boolean(download) });
  } catch {
    // Plain HTTP, blocked storage or a full disk: everything works but offline play.
  }
}

if ("WebAssembly" in window && "DecompressionStream" in window) {
  start().catch((error) => fail(NOT_LOADED, error));
} else {
  fail(UNSUPPORTED);
}
