import type { Core } from "kfactor/core";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { restoringClubs } from "./club/restoring";
import { Banners } from "./components/banners";
import { Progress } from "./components/file-panel";
import { eventsOf, isLogged } from "./people/model";
import type { Store } from "./people/store";
import { useKeeping } from "./people/use-keeping";
import { valuesOf } from "./state/fields";
import type { ViewProps } from "./state/form";
import { toFragment } from "./state/link";
import { useArrivals } from "./state/use-arrivals";
import { useFetching } from "./state/use-fetching";
import { useFiles } from "./state/use-files";
import { useGoogleSheet } from "./state/use-google-sheet";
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

export function App({ core, store }: { core: Core; store: Store }) {
  const [, redraw] = useState({});
  store.onChange = () => redraw({});
  const page = usePage(viewNames, store, core);
  const opened = useFiles(core, page, () => eventsOf(store).some(isLogged));
  const keeping = useKeeping(core, store, opened.desk, page);
  const files = restoringClubs(opened, keeping, page);
  const fetching = useFetching(files, keeping);
  const sheet = useGoogleSheet(page, files, store);
  useArrivals(core, files, (address) => {
    if (page.view !== "ladder") {
      page.go("ladder");
    }
    sheet.open(address);
  });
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
              href={toFragment(name === view ? page.inForce : valuesOf(fields, name), name)}
              onClick={follow(name)}
              aria-current={name === view ? "page" : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Banners store={store} page={page} files={files} core={core} />
        <View
          core={core}
          files={files}
          fetching={fetching}
          sheet={sheet}
          store={store}
          keeping={keeping}
          page={page}
          values={page.values}
          change={(changes) => page.change(changes)}
          chooseSystem={page.chooseSystem}
        />
        <Progress desk={files.desk} />
      </main>
      <footer>
        Works offline. Nothing leaves this device but the user name or sheet that you ask for.
        Bookmark or share the address to keep a calculation.
      </footer>
    </>
  );
}
