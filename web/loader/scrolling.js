// Tells whether the page scrolls, before the engine runs and after.

/** Whether the page needs arrow keys and swipes for itself, because it is taller than the window or pinched larger. */
export function pageScrolls() {
  const { scrollHeight, clientHeight } = document.documentElement;
  return (visualViewport?.scale ?? 1) > 1.01 || scrollHeight > clientHeight + 1;
}

/** Sets html[data-scrolls] whenever the page scrolls, for the style sheet to use. */
export function markScrolling() {
  const mark = () => document.documentElement.toggleAttribute("data-scrolls", pageScrolls());
  visualViewport?.addEventListener("resize", mark);
  new ResizeObserver(mark).observe(document.body);
}
