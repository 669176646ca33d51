/**
 * Keeps a finger's moves from the browser while the page follows them. `touch-action` is not enough:
 * after a quick drag Chrome still flings, unseen, and spends the next tap on stopping that.
 */
export function claimFingerDrags(area: Element, isDragging: () => boolean): void {
  const claim = (event: Event) => isDragging() && event.cancelable && event.preventDefault();
  area.addEventListener("touchmove", claim, { passive: false });
}
