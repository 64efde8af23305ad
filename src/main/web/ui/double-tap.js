const WITHIN_MS = 500;
const WITHIN_PIXELS = 32;

/**
 * Drops the second half of a double tap, whatever has come under the finger by then. A control that is meant to be
 * tapped again and again says so with `data-repeats`.
 */
export function ignoreDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  const filter = (/** @type {MouseEvent} */ tap) => {
    // A key makes a click too, with no place.
    if (tap.detail === 0) return;
    if (first && isSoonAndNear(tap, first)) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    const control = /** @type {Element} */ (tap.target).closest("button, a");
    first = control && !control.matches("[data-repeats], [aria-disabled=true]") ? tap : undefined;
  };
  document.addEventListener("click", filter, { capture: true });
}

/** @param {MouseEvent} tap @param {MouseEvent} first */
const isSoonAndNear = (tap, first) =>
  tap.timeStamp - first.timeStamp < WITHIN_MS &&
  Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < WITHIN_PIXELS;
