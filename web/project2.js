// The loader: fetches the engine, starts it, and says so plainly when it cannot.
// The rules and the table are Go; see cmd/game.

import "wasm_exec";
import { downloadEngine, wasmResponse } from "./loader/download.js";
import { cachedEngine, storeEngine } from "./loader/engine-cache.js";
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
 * @param {Go} go
 * @returns {Promise<{instance: WebAssembly.Instance, download?: Response}>} with a copy to keep, if it was downloaded
 */
async function loadEngine(go) {
  /** @param {Response} response */
  const instantiate = async (response) => (await WebAssembly.instantiateStreaming(response, go.importObject)).instance;

  if (onDisk) return { instance: await instantiate(wasmResponse(await readEngineFromDisk())) };
  try {
    const cached = await cachedEngine();
    if (cached) return { instance: await instantiate(cached) };
  } catch {
    // Storage is blocked or the copy is damaged; the host has another.
  }
  const response = wasmResponse(await downloadEngine(cacheMode(), showProgress));
  const download = response.clone();
  return { instance: await instantiate(response), download };
}

async function start() {
  const go = new Go();
  // The worker has every card at hand, and the engine preloads them itself.
  const prepared = servedByWorker() ? adoptNewRelease() : preloadCards();
  const [{ instance, download }] = await Promise.all([loadEngine(go), prepared]);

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
