import { useLayoutEffect, useState } from "preact/hooks";

/** Whether the page is being laid out for paper, which gets the report as it is published. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("beforeprint", () => setPrinting(true), { signal: listening.signal });
    addEventListener("afterprint", () => setPrinting(false), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return printing;
}
