import type { ComponentType } from "preact";
import { Progress } from "./components/file-panel";
import type { Core } from "./core/core";
import { describeWithPlace } from "./core/phrases";
import { useLog } from "./log/use-log";
import type { ViewProps } from "./state/form";
import { toFragment } from "./state/link";
import { useFiles } from "./state/use-files";
import { useLink } from "./state/use-link";
import { EventView } from "./views/event";
import { GameView } from "./views/game";
import { HistoryView } from "./views/history";
import { LadderView } from "./views/ladder";
import { TournamentView } from "./views/tournament";

const views: Record<string, { title: string; View: ComponentType<ViewProps> }> = {
  game: { title: "Game", View: GameView },
  event: { title: "Event", View: EventView },
  history: { title: "History", View: HistoryView },
  tournament: { title: "Tournament", View: TournamentView },
  ladder: { title: "Ladder", View: LadderView },
};
const viewNames = Object.keys(views);

export function App({ core }: { core: Core }) {
  const link = useLink(viewNames, core.catalogue);
  const { view, values, damage, change } = link;
  const files = useFiles(core, link);
  const log = useLog();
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
        {files.failure && (
          <p class="banner" role="alert">
            {describeWithPlace(files.failure, core)}
          </p>
        )}
        <View core={core} files={files} log={log} values={values} change={change} />
        <Progress desk={files.desk} />
      </main>
      <footer>
        Works offline, and nothing leaves this device. Bookmark or share the address to keep a
        calculation.
      </footer>
    </>
  );
}
