import { useMemo } from "preact/hooks";
import { Change, eventFigures, NewRating, Tally } from "../components/answer";
import { Card } from "../components/card";
import { Export } from "../components/export";
import { FilePanel, PlayersFile } from "../components/file-panel";
import { Games } from "../components/games";
import { Explanations } from "../components/notes";
import { PlayerList } from "../components/player-list";
import { Settings } from "../components/settings";
import type { TournamentReport } from "../core/reports";
import { fixed, plain } from "../format";
import type { Form, ViewProps } from "../state/form";
import { useJob } from "../state/use-job";
import { FileView } from "./file-view";

function Standings({ report, csv, form }: { report: TournamentReport; csv: string; form: Form }) {
  const rows = useMemo(
    () => report.players.map((player, index) => ({ ...player, place: `#${index + 1}` })),
    [report],
  );
  const ownColumns = [
    ...new Set(
      rows.flatMap(({ details }) =>
        details.filter(({ in_table }) => in_table).map(({ label }) => label),
      ),
    ),
  ];
  const choose = (place: string) => {
    form.change({ player: place });
    scrollTo({ top: 0 });
  };
  return (
    <Card title="Players">
      <PlayerList
        rows={rows}
        marked={({ place }) => place === form.values.player}
        columns={[
          {
            heading: "Name",
            class: "text",
            value: ({ name }) => name,
            cell: ({ name, place }) => (
              <button type="button" class="link name" onClick={() => choose(place)}>
                {name || place}
              </button>
            ),
          },
          {
            heading: "Rating",
            value: ({ rating }) => rating,
            cell: ({ rating }) => fixed(rating, 0) || "–",
          },
          rows.some(({ k }) => k !== null) && {
            heading: "K",
            class: "optional",
            value: ({ k }) => k,
            cell: ({ k, k_assumed }) => plain(k) + (k_assumed ? "*" : ""),
          },
          {
            heading: "Score",
            class: "optional",
            value: ({ score }) => score,
            cell: ({ score, games_counted, points }) =>
              report.rated === 0 && games_counted === 0 ? points : `${score}/${games_counted}`,
          },
          ownColumns.length < 2 && {
            heading: "Expected",
            class: "optional",
            value: ({ expected }) => expected,
            cell: ({ expected }) => fixed(expected),
          },
          {
            heading: "Change",
            value: ({ change }) => change,
            cell: ({ change }) => <Change value={change} />,
          },
          {
            heading: "New",
            value: ({ new_rating }) => new_rating,
            cell: (row) => row.new_rating !== null && <b>{row.shown_rating}</b>,
          },
          rows.some((row) => row.published_rating !== null) && {
            heading: "Published",
            class: "optional",
            value: (row) => row.published_rating,
            cell: (row) => plain(row.published_rating),
          },
          ...ownColumns.map((heading) => {
            const shown = ({ details }: (typeof rows)[number]) =>
              details.find(({ label }) => label === heading)?.shown ?? "";
            return {
              heading,
              class: "optional",
              cell: shown,
              value: (row: (typeof rows)[number]) => Number(shown(row)) || 0,
            };
          }),
          ownColumns.length < 2 && {
            heading: "Perf.",
            class: "optional",
            value: ({ performance }) => performance,
            cell: ({ performance }) => fixed(performance, 0),
          },
        ]}
      >
        {!report.player && <Export name="tournament" csv={csv} json={report} />}
      </PlayerList>
    </Card>
  );
}

export function TournamentView(props: ViewProps) {
  const job = useJob<TournamentReport>(props, "tournament", props.files.sources.tournament, "fide");
  const { form, report, csv = "" } = job;
  const player = report?.player;
  return (
    <FileView
      job={job}
      invitation={[
        "Rate a tournament",
        "Drop or paste a TRF, a PGN file, a chess-results.com crosstable or a game log.",
      ]}
      answer={
        report &&
        (player ? (
          <NewRating
            calculation={player}
            title={player.name}
            figures={[
              ["Before", plain(player.rating)],
              ...eventFigures(player),
              ["Published", plain(player.published_rating)],
            ]}
          />
        ) : (
          <Tally
            heading={report.title ?? "Tournament"}
            title={report.system_title}
            count={report.players.length}
            noun="players"
            figures={[
              ["Games played", plain(report.played)],
              ["Between rated players", plain(report.rated)],
            ]}
          />
        ))
      }
      inputs={
        <>
          <FilePanel form={form} prompt="Paste a crosstable" />
          <PlayersFile form={form} />
          <Settings form={form} placed={["player"]} pool />
        </>
      }
    >
      {player && (
        <Card title={`Games of ${player.name}`}>
          <Games calculation={player} />
          <Explanations report={player} core={form.core} />
          <div class="actions">
            <Export name="player" csv={csv} />
            <button type="button" onClick={() => form.change({ player: undefined })}>
              Back to everybody
            </button>
          </div>
        </Card>
      )}
      {report && <Standings report={report} csv={csv} form={form} />}
    </FileView>
  );
}
