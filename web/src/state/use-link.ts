import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Catalogue } from "../core/messages";
import { fromFragment, type Link, toFragment } from "./link";

/** New text for some fields; undefined removes a field's text altogether. */
export type Changes = Record<string, string | undefined>;

export interface LinkState extends Link {
  damage?: string;
  change(changes: Changes, view?: string): void;
}

/** The page's state, kept in step with the address. */
export function useLink(views: string[], catalogue: Catalogue): LinkState {
  const read = () => fromFragment(location.hash, views, catalogue);
  const [link, setLink] = useState(read);

  useEffect(() => {
    const follow = () => setLink(fromFragment(location.hash, views, catalogue));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [views, catalogue]);

  useLayoutEffect(() => {
    const write = () => {
      try {
        history.replaceState(null, "", toFragment(link));
      } catch {
        // Browsers ration these calls, by throwing or by ignoring them. The timer tries again.
      }
      if (location.hash === toFragment(link)) {
        clearInterval(timer);
      }
    };
    const timer = link.damage ? undefined : setInterval(write, 1000);
    if (timer) {
      write();
    }
    return () => clearInterval(timer);
  }, [link]);

  const change = (changes: Changes, view?: string) =>
    setLink((old) => {
      const entries = Object.entries({ ...old.values, ...changes });
      const kept = entries.filter((entry): entry is [string, string] => entry[1] !== undefined);
      return { view: view ?? old.view, values: Object.fromEntries(kept) };
    });
  return { ...link, change };
}
