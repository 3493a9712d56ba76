import { Export } from "../components/export";
import { FilePanel, PlayersFile } from "../components/file-panel";
import { Settings } from "../components/settings";
import { Sections } from "../report/sections";
import type { ViewProps } from "../state/form";
import { useJob } from "../state/use-job";
import { FileView } from "./file-view";

export function TournamentView(props: ViewProps) {
  const job = useJob(props, "tournament", props.files.sources.tournament, "fide");
  const { form, report, view, csv = "" } = job;
  const choose = (player: string) => {
    form.change({ player });
    scrollTo({ top: 0 });
  };
  const onePlayer = view?.sections.some(({ key }) => key === "games");
  const below = {
    games: (
      <div class="actions">
        <Export name="player" csv={csv} />
        <button type="button" onClick={() => form.change({ player: undefined })}>
          Back to everybody
        </button>
      </div>
    ),
    players: !onePlayer && (
      <div class="actions">
        <Export name="tournament" csv={csv} json={report} />
      </div>
    ),
  };
  return (
    <FileView
      job={job}
      invitation={[
        "Rate a tournament",
        "Drop or paste a TRF, a PGN file, a chess-results.com crosstable or a game log.",
      ]}
      inputs={
        <>
          <FilePanel form={form} prompt="Paste a crosstable" />
          <PlayersFile form={form} />
          <Settings form={form} placed={["player"]} pool />
        </>
      }
    >
      {view && <Sections view={view} core={form.core} choose={choose} below={below} />}
    </FileView>
  );
}
