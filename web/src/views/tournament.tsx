import type { Reported } from "kfactor/messages";
import type { TournamentReport } from "kfactor/reports";
import { useState } from "preact/hooks";
import { Export } from "../components/export";
import { Field, Fields } from "../components/fields";
import { FilePanel, PlayersFile } from "../components/file-panel";
import { once } from "../components/once";
import { Settings } from "../components/settings";
import { listOptions } from "../report/player-list";
import { Sections } from "../report/sections";
import type { CardReport } from "../state/card";
import { fieldsFrom } from "../state/card";
import { changed, filtered } from "../state/fields";
import { type Form, optionsFor, requestOf, type ViewProps } from "../state/form";
import { namesIn, namesText } from "../state/names";
import { type JobState, useJob } from "../state/use-job";
import { FileView } from "./file-view";

type Job = JobState<TournamentReport>;

const forNorms = ["host", "pairing", "exempt"];
const forPlans = ["target", "rounds", "assume"];

const prizes: [label: string, option: string, value: string][] = [
  ["Best performance", "sort", "performance"],
  ["Biggest gain", "sort", "change"],
  ["Under 1600", "under", "1600"],
  ["Under 1800", "under", "1800"],
  ["Under 2000", "under", "2000"],
  ["Juniors", "max-age", "18"],
  ["Seniors", "min-age", "50"],
  ["Women", "sex", "female"],
];

/** The usual prize lists. "More settings" has any other. */
function Prizes({ form }: { form: Form }) {
  return (
    <>
      {prizes.map(([label, option, value]) => {
        const isOrder = option === "sort";
        const pressed = form.values[option] === value && !(isOrder && form.values.reverse);
        return (
          <button
            key={label}
            type="button"
            class="chip"
            aria-pressed={pressed}
            onClick={() =>
              form.change({
                [option]: pressed ? undefined : value,
                ...(isOrder && { reverse: undefined }),
              })
            }
          >
            {label}
          </button>
        );
      })}
    </>
  );
}

/** Takes the chosen player's rounds to the Norm view, with what the whole file says of the event. */
async function showNorm({ form: { core, files, page, system, values }, job, report }: Job) {
  const { speed = "", date = "" } = report ?? {};
  const options = requestOf(optionsFor(core, "norm", system), values);
  const reply =
    job && (await files.desk.run<Reported<CardReport>>({ ...job, command: "norm", options }));
  files.refuse(reply?.errors);
  if (reply?.report) {
    const card = fieldsFrom(
      {
        ...reply.report,
        system: system.name,
        speed,
        date,
        rating: report?.player?.rating ?? null,
        birth_year: report?.player?.birth_year ?? null,
      },
      core.catalogue,
    );
    page.openCard(values.rounds ? { ...card, rounds: values.rounds } : card, "norm");
  }
}

export function TournamentView(props: ViewProps) {
  // Back, or a tap on the answer, can take away what these depend on.
  const idle = [...(props.values.norms ? [] : forNorms), ...(props.values.player ? [] : forPlans)];
  const values = filtered(props.values, (name) => !idle.includes(name));
  const job: Job = useJob(
    { ...props, values },
    "tournament",
    props.files.sources.tournament,
    "fide",
  );
  const { form, report, view, csv = "", render } = job;
  const options = optionsFor(form.core, "tournament", form.system);
  const norms = options.find(({ name }) => name === "norms");
  const named = namesIn(form.values.player);
  const [gathering, setGathering] = useState(false);
  const show = (players: string[]) => {
    form.page.go("tournament", (fields) =>
      changed(fields, "tournament", { player: namesText(players) }),
    );
  };
  const choose = (player: string) => {
    if (gathering) {
      show(named.includes(player) ? named.filter((other) => other !== player) : [...named, player]);
      return;
    }
    if (namesText([player]) !== form.values.player) {
      show([player]);
    }
    scrollTo({ top: 0 });
  };
  return (
    <FileView
      job={job}
      invitation={[
        "Rate a tournament",
        "Drop or paste a TRF, a PGN file, a crosstable or a game log.",
      ]}
      actions={
        view &&
        named.length > 0 && (
          <>
            <button type="button" onClick={once(() => show([]))}>
              Back to everybody
            </button>
            {report?.player && norms && (
              <button type="button" onClick={once(() => showNorm(job))}>
                Check for a norm
              </button>
            )}
          </>
        )
      }
      exports={
        <Export
          name={report?.player ? "player" : "tournament"}
          csv={csv}
          json={report}
          render={render}
        />
      }
      inputs={
        <>
          <FilePanel form={form} prompt="Paste a crosstable" />
          <PlayersFile form={form} />
          {named.length > 0 && <Fields form={form} options={options} names={forPlans} />}
          {norms && <Field form={form} option={norms} />}
          {form.values.norms && <Fields form={form} options={options} names={forNorms} />}
          <Settings
            form={form}
            placed={["player", "norms", ...listOptions, ...forNorms, ...forPlans]}
          />
        </>
      }
    >
      {view && (
        <Sections
          view={view}
          core={form.core}
          form={form}
          choose={choose}
          above={{
            players: (
              <div class="actions prizes">
                <Prizes form={form} />
                <label class="check">
                  <input
                    type="checkbox"
                    checked={gathering}
                    onInput={({ currentTarget }) => setGathering(currentTarget.checked)}
                  />
                  Pick several, for a squad
                </label>
              </div>
            ),
          }}
        />
      )}
    </FileView>
  );
}
