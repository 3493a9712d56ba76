const doubleTap = { milliseconds: 450, pixels: 24 };

/**
 * For a button that removes itself or moves what lies around it. The second half of a double tap
 * would hit whatever has taken its place, so it is dropped.
 */
export function once(act: () => void): (first: MouseEvent) => void {
  return (first) => {
    // By the taps' own times, since a timer is late on a busy page.
    const drop = (second: MouseEvent) => {
      if (second.timeStamp - first.timeStamp >= doubleTap.milliseconds) {
        removeEventListener("click", drop, true);
      } else if (
        second !== first &&
        second.detail > 0 &&
        Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <
          doubleTap.pixels
      ) {
        second.preventDefault();
        second.stopPropagation();
      }
    };
    addEventListener("click", drop, true);
    act();
  };
}
