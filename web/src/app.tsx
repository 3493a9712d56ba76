import type { Core } from "kfactor/core";
import type { ComponentType } from "preact";
import { Banners } from "./components/banners";
import { Progress } from "./components/file-panel";
import { useLog } from "./log/use-log";
import { changed, underSystem, valuesOf } from "./state/fields";
import type { ViewProps } from "./state/form";
import { toFragment } from "./state/link";
import { useArrivals } from "./state/use-arrivals";
import { useFetching } from "./state/use-fetching";
import { useFiles } from "./state/use-files";
import { usePage } from "./state/use-page";
import { EventView } from "./views/event";
import { GameView } from "./views/game";
import { HistoryView } from "./views/history";
import { LadderView } from "./views/ladder";
import { NormView } from "./views/norm";
import { TournamentView } from "./views/tournament";

const views: Record<string, { title: string; View: ComponentType<ViewProps> }> = {
  game: { title: "Game", View: GameView },
  event: { title: "Event", View: EventView },
  norm: { title: "Norm", View: NormView },
  history: { title: "History", View: HistoryView },
  tournament: { title: "Tournament", View: TournamentView },
  ladder: { title: "Ladder", View: LadderView },
};
const viewNames = Object.keys(views);

export function App({ core }: { core: Core }) {
  const page = usePage(viewNames, core);
  const log = useLog();
  const files = useFiles(core, page, log.events.length > 0);
  const fetching = useFetching(files);
  useArrivals(core, files);
  const { view, fields } = page;
  const View = views[view]?.View ?? GameView;
  const follow = (name: string) => (event: MouseEvent) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      // with those, the browser opens another tab
      event.preventDefault();
      if (name !== view) {
        page.go(name);
      }
    }
  };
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
              href={toFragment(fields, name)}
              onClick={follow(name)}
              aria-current={name === view ? "page" : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Banners page={page} files={files} core={core} />
        <View
          core={core}
          files={files}
          fetching={fetching}
          log={log}
          page={page}
          values={valuesOf(fields, view)}
          change={(changes) => page.edit((old) => changed(old, view, changes))}
          chooseSystem={(name, carry = false) =>
            page.edit((old) => underSystem(old, view, name, carry, core.catalogue))
          }
        />
        <Progress desk={files.desk} />
      </main>
      <footer>
        Works offline. Nothing leaves this device but a user name whose games you ask for. Bookmark
        or share the address to keep a calculation.
      </footer>
    </>
  );
}
