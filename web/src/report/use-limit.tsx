import { useLayoutEffect, useState } from "preact/hooks";

/** How many of so many rows to draw, and the button for more. Paper gets them all. */
export function useLimit(rows: number, first: number) {
  const [limit, setLimit] = useState(first);
  const [printing, setPrinting] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("beforeprint", () => setPrinting(true), { signal: listening.signal });
    addEventListener("afterprint", () => setPrinting(false), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const more = rows > limit && (
    <div class="actions">
      <button type="button" onClick={() => setLimit(limit * 5)}>
        Show more of {rows}
      </button>
    </div>
  );
  return { shown: printing ? rows : limit, more };
}
