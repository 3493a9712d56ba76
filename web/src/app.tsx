import type { ComponentType } from "preact";
import type { Core } from "./core/core";
import type { ViewProps } from "./state/form";
import { toFragment } from "./state/link";
import { useLink } from "./state/use-link";
import { EventView } from "./views/event";
import { GameView } from "./views/game";

const views: Record<string, { title: string; View: ComponentType<ViewProps> }> = {
  game: { title: "Game", View: GameView },
  event: { title: "Event", View: EventView },
};
const viewNames = Object.keys(views);

export function App({ core }: { core: Core }) {
  const { view, values, damage, change } = useLink(viewNames, core.catalogue);
  const View = views[view]?.View ?? GameView;
  return (
    <>
      <header class="masthead">
        <h1>
          kfactor <span>chess rating calculator</span>
        </h1>
        <nav aria-label="Views">
          {Object.entries(views).map(([name, { title }]) => (
            <a
              key={name}
              href={toFragment({ view: name, values })}
              aria-current={name === view ? "page" : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {damage && (
          <p class="banner" role="alert">
            This link is damaged: {damage}. An example is shown instead.
          </p>
        )}
        <View core={core} values={values} change={change} />
      </main>
      <footer>
        Works offline, and nothing leaves this device. Bookmark or share the address to keep a
        calculation.
      </footer>
    </>
  );
}
