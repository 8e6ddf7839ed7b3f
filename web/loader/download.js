// Gets the engine from a host, whatever its MIME types and encodings.
// Shared by the loader and the service worker.

/** @typedef {ReadableStream<Uint8Array<ArrayBuffer>>} Bytes */

const GZIP_FIRST_BYTE = 0x1f;

/** Whether the host labels .br files as brotli and the browser unpacks them. */
async function brotliWorks() {
  // Browsers refuse brotli over plain HTTP.
  if (!isSecureContext) return false;
  try {
    return (await (await fetch(ENGINE.probeFile)).text()) === ENGINE.probeText;
  } catch {
    return false;
  }
}

/**
 * Unpacks gzip. A host that labels the file's encoding has had the browser do
 * that already, and only the bytes can tell.
 * @param {Bytes} body
 * @returns {Promise<Bytes>}
 */
export async function unpack(body) {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {}); // Any error reaches the other half too.
  return value?.[0] === GZIP_FIRST_BYTE ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

/**
 * Streams the unpacked engine. The stream fails if the engine is cut off.
 * @param {RequestCache} cache
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Bytes>}
 */
export async function downloadEngine(cache, onProgress) {
  const file = `${ENGINE.name}.wasm.${(await brotliWorks()) ? "br" : "gz"}`;
  const response = await fetch(file, { cache });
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
  return (await unpack(response.body)).pipeThrough(counter);
}

/**
 * Gives the engine the MIME type that streaming compilation insists on.
 * @param {Bytes} wasm
 */
export function wasmResponse(wasm) {
  return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
}
