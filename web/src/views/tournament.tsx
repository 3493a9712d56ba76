import { Export } from "../components/export";
import { FilePanel, PlayersFile } from "../components/file-panel";
import { once } from "../components/once";
import { Settings } from "../components/settings";
import { Sections } from "../report/sections";
import { changed } from "../state/fields";
import type { ViewProps } from "../state/form";
import { useJob } from "../state/use-job";
import { FileView } from "./file-view";

export function TournamentView(props: ViewProps) {
  const job = useJob(props, "tournament", props.files.sources.tournament, "fide");
  const { form, report, view, csv = "" } = job;
  const choose = (player: string | undefined) => {
    if (player !== form.values.player) {
      form.page.go("tournament", (fields) => changed(fields, "tournament", { player }));
    }
    scrollTo({ top: 0 });
  };
  const onePlayer = view?.sections.some(({ key }) => key === "games");
  return (
    <FileView
      job={job}
      invitation={[
        "Rate a tournament",
        "Drop or paste a TRF, a PGN file, a crosstable or a game log.",
      ]}
      exports={
        onePlayer ? (
          <>
            <button type="button" onClick={once(() => choose(undefined))}>
              Back to everybody
            </button>
            <Export name="player" csv={csv} />
          </>
        ) : (
          <Export name="tournament" csv={csv} json={report} />
        )
      }
      inputs={
        <>
          <FilePanel form={form} prompt="Paste a crosstable" />
          <PlayersFile form={form} />
          <Settings form={form} placed={["player"]} pool />
        </>
      }
    >
      {view && <Sections view={view} core={form.core} choose={choose} />}
    </FileView>
  );
}
