// A page on a disk or in a sandbox may not fetch, but it may run a script.

import { create } from "./dom.js";
import { unpack } from "./download.js";

/** Streams the unpacked engine out of the script that holds it as base64. */
export async function readEngineFromScript() {
  await new Promise((onload, onerror) => {
    document.head.append(create("script", { src: `${ENGINE.name}.js`, onload, onerror }));
  });
  const text = atob(window.cardTableEngine ?? "");
  delete window.cardTableEngine;
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return unpack(new Blob([bytes]).stream(), "gzip");
}
