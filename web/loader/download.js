// Gets the engine from a host, whatever its MIME types and encodings.
// Shared by the loader and the service worker.

/** @typedef {ReadableStream<Uint8Array<ArrayBuffer>>} Bytes */

const WASM_FIRST_BYTE = 0;
const BROTLI = /** @type {CompressionFormat} */ ("brotli");

function unpacksBrotli() {
  try {
    return Boolean(new DecompressionStream(BROTLI));
  } catch {
    return false;
  }
}

/** Whether the browser can unpack brotli for us, or does so because the host labels .br files. */
async function brotliWorks() {
  // Over plain HTTP, browsers refuse a file that is labelled as brotli.
  if (!isSecureContext) return false;
  if (unpacksBrotli()) return true;
  try {
    const response = await fetch(ENGINE.probeFile);
    return (await response.text()) === ENGINE.probeText;
  } catch {
    return false;
  }
}

/**
 * Unpacks the engine. A host that labels the file's encoding has had the browser do
 * that already, and only the bytes can tell.
 * @param {Bytes} body
 * @param {CompressionFormat} format
 * @returns {Promise<Bytes>}
 */
export async function unpack(body, format) {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {}); // Any error reaches the other half too.
  return value?.[0] === WASM_FIRST_BYTE ? whole : whole.pipeThrough(new DecompressionStream(format));
}

/**
 * Streams the unpacked engine. The stream fails if the engine is cut off.
 * @param {boolean} again The first try failed, so this one takes the plainest file, and not from the browser's cache.
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Bytes>}
 */
export async function downloadEngine(again, onProgress) {
  const brotli = !again && (await brotliWorks());
  const file = `${ENGINE.name}.wasm.${brotli ? "br" : "gz"}`;
  const response = await fetch(file, { cache: again ? "reload" : "default" });
  if (!response.ok || !response.body) throw new Error(`${file}: the host answered ${response.status}`);

  // The size is known from the build, so progress needs no Content-Length.
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      onProgress?.(received / ENGINE.size);
      stream.enqueue(chunk);
    },
    flush() {
      if (received !== ENGINE.size) throw new Error(`${file}: got ${received} of ${ENGINE.size} bytes`);
    },
  });
  const wasm = await unpack(response.body, brotli ? BROTLI : "gzip");
  return wasm.pipeThrough(counter);
}

/**
 * Gives the engine the MIME type that streaming compilation insists on.
 * @param {Bytes} wasm
 */
export function wasmResponse(wasm) {
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}
