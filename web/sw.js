// The service worker: serves one whole release from a cache, so that the game
// opens at once and works offline. It answers only for the release's own files,
// and touches only its own caches.

import { downloadEngine, wasmResponse } from "./loader/download.js";
import { CACHE_PREFIX, cachedEngine, dropOtherEngines, ENGINE_CACHE, storeEngine } from "./loader/engine-cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = CACHE_PREFIX + RELEASE;
const folder = new URL(".", location.href).href;

/** The release's name for the file at a URL, whatever its query. @param {string} url */
function fileAt(url) {
  const { origin, pathname } = new URL(url);
  const address = origin + pathname;
  if (!address.startsWith(folder)) return undefined;
  const name = address.slice(folder.length);
  // Some hosts drop the extension.
  if (["", "index.html", "index", "project2"].includes(name)) return PAGE.file;
  return Object.hasOwn(FILES, name) || Object.hasOwn(SVGS, name) ? name : undefined;
}

/**
 * @param {BufferSource} bytes
 * @param {string} digest The start of a SHA-256 in hex.
 */
async function hasDigest(bytes, digest) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(digest);
}

/**
 * Hosts add scripts and banners to pages, so the page cannot be known by its digest. It must reach the stamp at its
 * end, and its script must be untouched, or its own policy would block it.
 * @param {ArrayBuffer} body
 */
async function isOurPage(body) {
  const html = new TextDecoder().decode(body);
  if (!html.includes(PAGE.stamp)) return false;
  for (const [, script] of html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)) {
    if (await hasDigest(new TextEncoder().encode(script), PAGE.script)) return true;
  }
  return false;
}

/**
 * Fetches this release's version of a file, from the browser's cache if the
 * page has just loaded it. Stale and half-uploaded files are refused.
 * @param {string} name
 */
async function fetchVerified(name) {
  const url = /\.(css|js)$/.test(name) ? `${name}?v=${FILES[name]}` : name; // As the page asks for it.
  for (const cache of /** @type {RequestCache[]} */ (["force-cache", "reload"])) {
    const response = await fetch(url, { cache });
    const body = await response.arrayBuffer();
    const ours = name === PAGE.file ? await isOurPage(body) : await hasDigest(body, FILES[name]);
    if (ours) {
      // A new response, because one that was redirected cannot answer a navigation.
      return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
    }
  }
  throw new Error(`${name} on the host is not from release ${RELEASE}`);
}

/** Stores a file, unless it is there already. @param {string} name */
async function keep(name) {
  const cache = await caches.open(cacheName);
  const stored = await cache.match(name);
  if (stored) return;
  const response = await fetchVerified(name);
  await cache.put(name, response);
}

/** Downloads and stores the engine. @param {boolean} again Whether an earlier try has failed. */
async function keepEngine(again) {
  const wasm = await downloadEngine(again);
  await storeEngine(wasmResponse(wasm));
}

/** The names of this site's caches, from every release. */
async function ownCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX));
}

/** Whether any release has stored a file. @param {string} name */
async function wasStored(name) {
  for (const cache of await ownCaches()) {
    if (await caches.match(name, { cacheName: cache })) return true;
  }
  return false;
}

/** Stores whatever the release lacks. If that fails on install, the old release stays. */
async function fill() {
  await Promise.all(
    Object.keys(FILES).map(async (name) => {
      // A language is stored only if an earlier release had stored it.
      const wanted = !name.startsWith("lang/") || (await wasStored(name));
      if (wanted) await keep(name);
    }),
  );
  const engine = await cachedEngine();
  if (!engine) await keepEngine(false).catch(() => keepEngine(true));
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function answer(name, request) {
  if (name in SVGS) return new Response(SVGS[name], { headers: { "Content-Type": "image/svg+xml" } });
  // A page that came from the host may be of another release, and must get that one's files.
  const version = /\.(css|js)$/.test(name) && new URL(request.url).searchParams.get("v");
  if (version && version !== FILES[name]) return fetch(request);
  if (name.startsWith("lang/")) await keep(name).catch(() => {});
  return (await caches.match(name, { cacheName })) ?? fetch(request);
}

async function dropOtherReleases() {
  for (const name of await ownCaches()) {
    if (name !== cacheName && name !== ENGINE_CACHE) await caches.delete(name);
  }
  await dropOtherEngines();
}

/**
 * Replaces the running release, unless another tab is playing it or the tab
 * that asked has stopped waiting.
 * @param {ExtendableMessageEvent} request
 */
async function takeOver({ source, data }) {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => fileAt(url));
  if (tabs.length === 1 && Date.now() < data.before) await worker.skipWaiting();
  else source?.postMessage("declined");
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  if (event.data.type === "refill") event.waitUntil(fill());
  if (event.data.type === "keep" && Object.hasOwn(FILES, event.data.name)) event.waitUntil(keep(event.data.name));
  if (event.data.type === "take-over") event.waitUntil(takeOver(event));
});

worker.addEventListener("fetch", (event) => {
  const name = event.request.method === "GET" && fileAt(event.request.url);
  if (name) event.respondWith(answer(name, event.request));
});
