import { download, Export } from "../components/export";
import { Fields } from "../components/fields";
import { FilePanel, PlayersFile } from "../components/file-panel";
import { Settings } from "../components/settings";
import type { LadderReport } from "../core/reports";
import { Sections } from "../report/sections";
import { optionsFor, requestOf, type ViewProps } from "../state/form";
import { type JobState, useJob } from "../state/use-job";
import { FileView } from "./file-view";

function RatingList({ job: { form, report, view, csv = "" } }: { job: JobState<LadderReport> }) {
  if (!report || !view) {
    return null;
  }
  const chosen = report.courses.map(({ name }) => name);
  const toggle = (name: string) => {
    const names = chosen.includes(name)
      ? chosen.filter((other) => other !== name)
      : [...chosen.slice(-4), name];
    form.change({ player: names.join("|") || undefined });
  };
  const exportGames = async () => {
    const { desk, sources } = form.files;
    const options = requestOf(optionsFor(form.core, "ladder", form.system), form.values);
    const reply =
      sources.ladder &&
      (await desk.run<{ games: string }>({
        command: "ladder",
        parts: ["games"],
        options,
        source: sources.ladder,
        players: sources["ladder.players"],
      }));
    if (reply?.games) {
      download("games.csv", reply.games);
    }
  };
  return (
    <Sections
      view={view}
      core={form.core}
      choose={toggle}
      above={{ players: <p class="reason">Choose up to five names to chart them.</p> }}
      below={{
        courses: (
          <div class="actions">
            <button type="button" onClick={() => form.change({ player: undefined })}>
              Clear the chart
            </button>
          </div>
        ),
        players: (
          <div class="actions">
            {chosen.length === 0 && <Export name="ratings" csv={csv} json={report} />}
            <button type="button" onClick={exportGames}>
              Download every game
            </button>
          </div>
        ),
      }}
    />
  );
}

export function LadderView(props: ViewProps) {
  const job = useJob<LadderReport>(props, "ladder", props.files.sources.ladder, "elo");
  const { form } = job;
  const placed = ["start", "min-games", "tune"];
  return (
    <FileView
      job={job}
      invitation={[
        "Keep a rating list",
        "Drop your club’s spreadsheet of results, with the columns date, white, black and result, or a PGN file.",
      ]}
      inputs={
        <>
          <FilePanel form={form} prompt="Paste your results" />
          <PlayersFile form={form} />
          <Fields
            form={form}
            options={optionsFor(form.core, "ladder", form.system)}
            names={placed}
          />
          <Settings form={form} placed={[...placed, "player"]} pool />
        </>
      }
    >
      <RatingList job={job} />
    </FileView>
  );
}
