// Types for the scripts' JSDoc. The constants are filled in by internal/site/bundle.go.

/** The engine's file name without extensions, its unpacked size, and the brotli probe. */
declare const ENGINE: { name: string; size: number; probeFile: string; probeText: string };
/** The 52 cards. */
declare const CARDS: [notation: string, src: string, name: string][];
/** What the loader says, from internal/words/loader.go. */
declare const WORDS: Record<string, string>;
/** The images that must be at hand before a card turns over. */
declare const IMAGES: string[];
/** The text of every SVG image, by path. */
declare const SVGS: Record<string, string>;
/** The start of each other offline file's SHA-256 in hex, by path. */
declare const FILES: Record<string, string>;
/** Changes when any of FILES does. */
declare const RELEASE: string;

/** Go's bridge to the browser, defined by the toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare module "wasm_exec";

interface Window {
  /** What happened before the engine ran: the card shown and the id of the button pressed, or "". */
  cardTable: { card: string; press: string };
  /** The stored engine, which starts compiling before the rest of the loader arrives. */
  cardTableStored: Promise<WebAssembly.Module | undefined>;
  /** The gzipped engine in base64, on file:// only. */
  cardTableEngine?: string;
}
