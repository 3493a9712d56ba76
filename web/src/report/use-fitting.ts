import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Hides columns in their turn until the table fits its frame, and says whether any had to go. */
function fit(frame: HTMLElement, showsAll: boolean): boolean {
  const overflows = () => frame.scrollWidth > frame.clientWidth;
  const cellsOf = (selector: string) => [...frame.querySelectorAll<HTMLElement>(selector)];
  const restore = () => {
    for (const cell of cellsOf("[hidden]")) {
      cell.hidden = false;
    }
  };
  restore();
  frame.classList.remove("tight");
  let hasShed = false;
  for (let turn = 1; overflows(); turn++) {
    const cells = cellsOf(`[data-shed="${turn}"]`);
    // A name takes two lines before any but a minor column goes.
    if (!cells[0]?.classList.contains("minor")) {
      frame.classList.add("tight");
    }
    if (cells.length === 0 || !overflows()) {
      break;
    }
    for (const cell of cells) {
      cell.hidden = true;
    }
    hasShed = true;
  }
  if (showsAll) {
    restore();
  }
  return hasShed;
}

/** Fits the table in `frame` to its width, whenever that or one of the `contents` changes. */
export function useFitting(contents: unknown[]) {
  const frame = useRef<HTMLDivElement>(null);
  const [isShort, setShort] = useState(false);
  const [showsAll, showAll] = useState(false);
  useLayoutEffect(() => {
    const refit = () => setShort(fit(frame.current as HTMLDivElement, showsAll));
    refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [showsAll, ...contents]);
  return { frame, isShort, showsAll, showAll };
}
