import type { LadderReport } from "kfactor/reports";
import { ClubScreen } from "../club/screen";
import { Clubs, MakeClub } from "../club/start";
import { download, Export } from "../components/export";
import { Fields } from "../components/fields";
import { FilePanel, PlayersFile } from "../components/file-panel";
import { Fold } from "../components/fold";
import { SheetField, SheetStatus } from "../components/google-sheet";
import { atFault, Settings } from "../components/settings";
import { listOptions } from "../report/player-list";
import { RatingList } from "../report/rating-list";
import { type Form, optionsFor, type ViewProps } from "../state/form";
import { type JobState, useJob } from "../state/use-job";
import { FileView } from "./file-view";

const placed = ["changes-since", "anchor", "prior", "start", "min-games", "tune"];

const folds: [title: string, names: string[]][] = [
  ["The club’s page", ["heading", "active-since", "top"]],
  ["Games for tonight", ["present", "split"]],
  ["Teams and sports", ["teams", "home", "margin", "regress", "regress-to"]],
];

function Exports({
  job: { form, job, report, render, csv, list = csv ?? "" },
}: {
  job: JobState<LadderReport>;
}) {
  const exportGames = async () => {
    const reply =
      job && (await form.files.desk.run<{ games: string }>({ ...job, parts: ["games"] }));
    reply?.games ? download("games.csv", reply.games) : form.files.refuse(reply?.errors);
  };
  return (
    <Export name="ratings" csv={list} json={report} render={render}>
      {form.command === "ladder" && (
        <button type="button" onClick={exportGames}>
          Download every game
        </button>
      )}
    </Export>
  );
}

function Method({ form }: { form: Form }) {
  const fits = form.command === "fit";
  const home = form.values.home === "fit" ? undefined : form.values.home;
  return (
    <>
      <label class="field wide">
        <span>Method</span>
        <span class="control">
          <select
            aria-label="Method"
            value={fits ? "fit" : ""}
            onInput={({ currentTarget }) =>
              form.change({ method: currentTarget.value || undefined, home, sort: undefined })
            }
          >
            <option value="">Game by game</option>
            <option value="fit">Fit all games at once, with error bars</option>
          </select>
        </span>
      </label>
      {fits && (
        <label class="check wide">
          <input
            type="checkbox"
            checked={form.values.home === "fit"}
            onInput={({ currentTarget }) =>
              form.change({ home: currentTarget.checked ? "fit" : undefined })
            }
          />
          Estimate the first side’s advantage
        </label>
      )}
    </>
  );
}

function FileLadder(props: ViewProps) {
  const fits = props.values.method === "fit";
  const job = useJob<LadderReport>(
    props,
    fits ? "fit" : "ladder",
    props.files.sources.ladder,
    "elo",
    ["report", "view", fits ? "csv" : "list"],
  );
  const { form } = job;
  const hasFile = props.files.sources.ladder !== undefined;
  const isLinked = props.sheet.address !== undefined;
  const options = optionsFor(form.core, form.command, form.system);
  const folded = folds.flatMap(([, names]) => names);
  return (
    <FileView
      job={job}
      invitation={
        isLinked
          ? ["A rating list from a sheet", "The list is worked out on this device."]
          : [
              "Keep a rating list",
              "Start a club and record its games here. Or open its spreadsheet of results, with the columns date, white, black and result, or a PGN file.",
            ]
      }
      exports={<Exports job={job} />}
      actions={
        <>
          <SheetStatus {...props} />
          {!fits && job.job && job.report && (
            <MakeClub key={job.job.source.key} {...props} job={job.job} />
          )}
          {!hasFile && !isLinked && <Clubs {...props} />}
        </>
      }
      inputs={
        <>
          <FilePanel form={form} prompt="Paste your results" picks={hasFile || isLinked} />
          <SheetField {...props} />
          <PlayersFile form={form} />
          <Method form={form} />
          <Fields form={form} options={options} names={placed} />
          <Settings form={form} placed={[...placed, ...folded, ...listOptions, "player"]}>
            {folds
              .filter(([, names]) => options.some(({ name }) => names.includes(name)))
              .map(([title, names]) => (
                <Fold key={title} title={title} wanted={atFault(form, names)}>
                  <div class="fields">
                    <Fields form={form} options={options} names={names} />
                  </div>
                </Fold>
              ))}
          </Settings>
        </>
      }
    >
      <RatingList job={job} />
    </FileView>
  );
}

/** A file or sheet that is opened stands in front of the club, until it is closed. */
export function LadderView(props: ViewProps) {
  const { club } = props.page;
  const { address, running, trouble } = props.sheet;
  return club && !props.files.sources.ladder && !address && !running && !trouble ? (
    <ClubScreen {...props} id={club.id} />
  ) : (
    <FileLadder {...props} />
  );
}
