/** Calls back when the focus leaves the game for another part of the page, window or tab. */
export function onFocusLost(root: ShadowRoot, signal: AbortSignal, lost: () => void): void {
  window.addEventListener('blur', lost, { signal });
  window.addEventListener('pagehide', lost, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && lost(), { signal });
  // Between one element's focusout and the next one's focusin, nothing has the focus.
  const check = () => !root.activeElement && !signal.aborted && lost();
  root.addEventListener('focusout', () => setTimeout(check), { signal });
}
