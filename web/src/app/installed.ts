// The page's side of the installable app. The single file has no manifest, and does none of this.

import type { OneFile } from "kfactor/files/source";
import { useEffect, useState } from "preact/hooks";
import { sourceOf } from "../files/protocol";
import { shelf } from "./shelf";

const isApp = (): boolean =>
  document.querySelector("link[rel=manifest]") !== null && "serviceWorker" in navigator;

/** Installs the service worker, and says whether it has since fetched a newer page. */
export function useUpdate(): boolean {
  const [updated, setUpdated] = useState(false);
  useEffect(() => {
    if (isApp()) {
      const workers = navigator.serviceWorker;
      let wasServed = workers.controller !== null;
      workers.oncontrollerchange = () => {
        setUpdated(wasServed);
        wasServed = true;
      };
      // Where the browser allows none, this is still a page that works.
      workers.register("service-worker.js").catch(() => undefined);
    }
  }, []);
  return updated;
}

export async function sharedWithApp(): Promise<OneFile | undefined> {
  if (!isApp() || !(await caches.has(shelf.cache))) {
    return undefined;
  }
  const cache = await caches.open(shelf.cache);
  const shared = await cache.match(shelf.entry);
  const content = await shared?.arrayBuffer();
  await cache.delete(shelf.entry);
  const name = decodeURIComponent(shared?.headers.get(shelf.nameHeader) ?? "");
  return content && sourceOf(name, new File([content], name));
}
