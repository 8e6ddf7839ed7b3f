// A host may send a Content-Security-Policy of its own, which applies on top of the page's.

import { fail } from "./notice.js";

const WASM_RULE = "script-src 'wasm-unsafe-eval'";

/**
 * What the policy must allow for the game to start, if that is what it has just blocked.
 * @param {SecurityPolicyViolationEvent} violation
 */
function missingRule({ disposition, blockedURI, effectiveDirective }) {
  if (disposition !== "enforce") return undefined;
  if (blockedURI === "wasm-eval") return WASM_RULE;
  // The page's own policy blocks what a host adds to it, and the game does not need that.
  if (!blockedURI.startsWith(new URL(".", location.href).href)) return undefined;
  // In a sandbox Safari matches nothing with 'self', so the host has to be named.
  const source = origin === "null" ? location.origin : "'self'";
  if (effectiveDirective.startsWith("script-src")) return `script-src ${source}`;
  if (effectiveDirective === "connect-src") return `connect-src ${source}`;
  return undefined;
}

/** Names the cause if a policy stops the game. The errors that follow look like those of a bad connection. */
export function watchPolicy() {
  document.addEventListener("securitypolicyviolation", (violation) => {
    const { cardTable } = window;
    const rule = missingRule(violation);
    if (!rule || cardTable.missingRule || "ready" in document.documentElement.dataset) return;
    cardTable.missingRule = rule;
    failToLoad();
  });
}

/**
 * Says that the game could not be loaded. It offers another try, unless a policy would block that too.
 * @param {unknown} [cause]
 */
export function failToLoad(cause) {
  const { cardTable } = window;
  // Safari reports no violation when it blocks WebAssembly. Only its error tells.
  if (String(cause).includes("unsafe-eval")) cardTable.missingRule ??= WASM_RULE;
  if (cardTable.missingRule) fail("blocked", undefined, cause);
  else fail("notLoaded", "tryAgain", cause);
}
