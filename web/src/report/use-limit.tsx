import { useState } from "preact/hooks";
import { usePrinting } from "./use-printing";

/** How many of so many rows to draw, and the button for more. Paper gets them all. */
export function useLimit(rows: number, first: number) {
  const [limit, setLimit] = useState(first);
  const printing = usePrinting();
  const more = rows > limit && (
    <div class="actions">
      <button type="button" onClick={() => setLimit(limit * 5)}>
        Show more of {rows}
      </button>
    </div>
  );
  return { shown: printing ? rows : limit, more };
}
