import { useState } from "preact/hooks";
import { useUpdate } from "../app/installed";
import { describeWithPlace } from "../report/phrases";
import { isTyped } from "../state/fields";
import type { ViewProps } from "../state/form";

const bringIntoSight = (banner: HTMLElement | null) => banner?.scrollIntoView({ block: "nearest" });

/** What the page has to say before any view: of the link, of a file, and of itself. */
export function Banners({
  page,
  files,
  core,
  store,
}: Pick<ViewProps, "page" | "files" | "core" | "store">) {
  const trouble = store.loss ?? (page.view === "history" ? store.fault : undefined);
  const isLinked =
    page.view === "game"
      ? page.linkedGame && store.has("game")
      : !page.open.sheet["@person"] && store.all("event").some(([id]) => id !== page.event);
  const { refused } = files;
  const [dismissed, setDismissed] = useState<object>();
  const updated = useUpdate();
  return (
    <div class="on-screen">
      {page.damage && (
        <p class="banner" role="alert">
          This link is damaged: {page.damage}. An example is shown instead.
        </p>
      )}
      {page.unknown && (
        <p class="banner" role="alert">
          This link has a field that is unknown here, and is left out: “{page.unknown.join("”, “")}
          ”.
        </p>
      )}
      {trouble && (
        <p class="banner" role="alert">
          {trouble}
        </p>
      )}
      {isLinked && isTyped(page.view) && (
        <p class="banner">
          This came from a link. Your own events are kept.{" "}
          <button type="button" class="link" onClick={page.returnToOwn}>
            Back to my own
          </button>
        </p>
      )}
      {refused && refused !== dismissed && refused.view === page.view && (
        <div class="banner" role="alert" ref={bringIntoSight} key={refused.failure.message}>
          {describeWithPlace(refused.failure, core)}
          <div class="actions">
            <button type="button" onClick={() => setDismissed(refused)}>
              Dismiss
            </button>
          </div>
        </div>
      )}
      {updated && (
        <p class="banner">
          A new version is ready.{" "}
          <button type="button" class="link" onClick={() => location.reload()}>
            Reload
          </button>
        </p>
      )}
    </div>
  );
}
