import { Tally } from "../components/answer";
import { Card } from "../components/card";
import { CourseChart } from "../components/course";
import { download, Export } from "../components/export";
import { Fields } from "../components/fields";
import { FilePanel, PlayersFile } from "../components/file-panel";
import { PlayerList } from "../components/player-list";
import { Settings } from "../components/settings";
import { Table } from "../components/table";
import type { LadderReport } from "../core/reports";
import { fixed, plain } from "../format";
import { type Form, optionsFor, requestOf, type ViewProps } from "../state/form";
import { useJob } from "../state/use-job";
import { FileView } from "./file-view";

function Trials({ report }: { report: LadderReport }) {
  return (
    <Card title={`K ${plain(report.best_k)} predicted the next game best`}>
      <Table
        label="Trials"
        rows={report.trials}
        marked={({ k }) => k === report.best_k}
        columns={[
          { heading: "K", class: "text", cell: ({ k }) => plain(k) },
          { heading: "Log loss", cell: (trial) => fixed(trial.log_loss, 5) },
          { heading: "Brier score", cell: (trial) => fixed(trial.brier, 5) },
        ]}
      />
    </Card>
  );
}

function RatingList({ report, csv, form }: { report: LadderReport; csv: string; form: Form }) {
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
      (await desk.run<{ csv: string }>({
        command: "ladder_games",
        options,
        source: sources.ladder,
        players: sources["ladder.players"],
      }));
    if (reply?.csv) {
      download("games.csv", reply.csv);
    }
  };
  return (
    <Card title="Rating list">
      <p class="reason">Choose up to five names to chart them. A ? marks a provisional rating.</p>
      <PlayerList
        rows={report.players}
        marked={({ name }) => chosen.includes(name)}
        columns={[
          { heading: "Rank", class: "text", value: ({ rank }) => rank, cell: ({ rank }) => rank },
          {
            heading: "Name",
            class: "text",
            value: ({ name }) => name,
            cell: ({ name }) => (
              <button
                type="button"
                class="link name"
                aria-pressed={chosen.includes(name)}
                onClick={() => toggle(name)}
              >
                {name}
              </button>
            ),
          },
          {
            heading: "Rating",
            value: ({ new_rating }) => new_rating,
            cell: ({ shown_rating, provisional }) => (
              <b>
                {shown_rating}
                {provisional && "?"}
              </b>
            ),
          },
          { heading: "Games", value: ({ played }) => played, cell: ({ played }) => played },
          {
            heading: "W–D–L",
            class: "optional",
            value: ({ wins }) => wins,
            cell: ({ wins, draws, losses }) => `${wins}–${draws}–${losses}`,
          },
          {
            heading: "Peak",
            class: "optional",
            value: ({ peak }) => peak,
            cell: ({ peak }) => fixed(peak, 0),
          },
          {
            heading: "Last game",
            class: "optional",
            value: ({ last_game }) => last_game,
            cell: ({ last_game }) => last_game,
          },
        ]}
      >
        {chosen.length === 0 && <Export name="ratings" csv={csv} json={report} />}
        <button type="button" onClick={exportGames}>
          Download every game
        </button>
      </PlayerList>
    </Card>
  );
}

export function LadderView(props: ViewProps) {
  const job = useJob<LadderReport>(props, "ladder", props.files.sources.ladder, "elo");
  const { form, report, csv = "" } = job;
  const placed = ["start", "min-games", "tune"];
  const leader = report?.players[0];
  return (
    <FileView
      job={job}
      invitation={[
        "Keep a rating list",
        "Drop your club’s spreadsheet of results, with the columns date, white, black and result, or a PGN file.",
      ]}
      answer={
        report && (
          <Tally
            heading="Rating list"
            title={report.system_title}
            count={report.pool_size}
            noun="players"
            figures={[
              ["Games", plain(report.played)],
              ["K", plain(report.k)],
              ["Leader", leader ? `${leader.name}, ${leader.shown_rating}` : ""],
            ]}
          />
        )
      }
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
      {report && report.best_k !== null && <Trials report={report} />}
      {report && report.courses.length > 0 && (
        <Card title="Rating over time">
          <CourseChart courses={report.courses} />
          <div class="actions">
            <button type="button" onClick={() => form.change({ player: undefined })}>
              Clear the chart
            </button>
          </div>
        </Card>
      )}
      {report && <RatingList report={report} csv={csv} form={form} />}
    </FileView>
  );
}
