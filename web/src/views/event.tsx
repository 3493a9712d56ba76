import type { Option, Reported, Values } from "kfactor/messages";
import type { EventReport } from "kfactor/reports";
import { Card } from "../components/card";
import { Export } from "../components/export";
import { Fields } from "../components/fields";
import { FilePanel } from "../components/file-panel";
import { Questions } from "../components/questions";
import { Settings } from "../components/settings";
import { EventMenu } from "../people/event-menu";
import { KeepEvent } from "../people/keep-event";
import { Alternative, Answer } from "../report/answer";
import { Explanations, Warnings } from "../report/notes";
import { Sections } from "../report/sections";
import { Shortcuts } from "../report/shortcuts";
import { type Form, optionsFor, requestOf, systemNamed, type ViewProps } from "../state/form";
import { roundsOf } from "../state/rounds";
import { EventRounds, namesOf, RoundLists } from "./event-rounds";

// The last five are the Norm view's, and change no rating.
const placed = [
  "rating",
  "target",
  "opponents",
  "results",
  "handicap",
  "titles",
  "federations",
  "federation",
  "held",
  "woman",
];

/** Says what the person's earlier events have filled in. */
function FromLog({ form: { page }, options }: { form: Form; options: Option[] }) {
  const { values = {}, isBroken } = page.carried ?? {};
  if (isBroken) {
    return (
      <p class="wide error">
        An earlier event in the log has a mistake, so this one is rated without it. History shows
        where.
      </p>
    );
  }
  const known = options
    .filter(({ name }) => name in values)
    .map(({ name, label, kind }) => (kind === "list" ? label : `${label}: ${values[name]}`));
  return known.length === 0 ? null : (
    <p class="wide hint">From earlier events in the log. {known.join(". ")}.</p>
  );
}

export function EventView(props: ViewProps) {
  const { core, values, files, page } = props;
  const system = systemNamed(core, values.system);
  const options = optionsFor(core, "event", system);
  const request = requestOf(options, page.inForce);
  const rounds = roundsOf(core, values);
  const extras = { opponent_names: namesOf(rounds, values) };
  const {
    report,
    view,
    csv = "",
    errors = [],
  } = core.ask<Reported<EventReport>>("event", request, extras);
  const inForce = (filled: Values) => JSON.stringify(requestOf(options, filled));
  const asPasted = files.card?.filled && inForce(files.card.filled) === JSON.stringify(request);
  const notes = (asPasted ? files.card?.notes : undefined) ?? view?.notes ?? [];
  const canKeep = system.jobs.includes("history");
  const form: Form = { ...props, command: "event", system, errors };
  return (
    <div class="view">
      <div class="top">
        <Answer
          form={form}
          view={view}
          placed={[...placed, ...Object.keys(page.carried?.values ?? {})]}
        />
        {view && (
          <Shortcuts view={{ ...view, notes }} more={canKeep ? ["Keep it"] : []}>
            <Export
              name="event"
              csv={csv}
              render={(kind) => core.ask("event", request, { ...extras, parts: [kind] })}
            />
          </Shortcuts>
        )}
      </div>
      <section class="card inputs fields" aria-label="The event">
        <EventMenu form={form} />
        <FilePanel form={form} prompt="Paste a player card" />
        <Fields form={form} options={options} names={["rating", "target"]} />
        <FromLog form={form} options={options} />
        <EventRounds form={form} rounds={rounds} ending={view?.headline} />
        <RoundLists form={form} options={options} names={["opponents", "results", "handicap"]} />
        <Settings form={form} placed={placed} />
      </section>
      <div class="details">
        {report && view && (
          <>
            <Warnings notes={notes} form={form} />
            <Alternative view={view} form={form} />
            <Sections view={view} core={core} />
            <Explanations notes={notes} form={form} />
            {canKeep && (
              <Card title="Keep it" controls>
                <KeepEvent form={form} date={report.date} speed={report.speed} />
              </Card>
            )}
          </>
        )}
        <Card title="Questions" controls>
          <Questions topics={["unrated", "draw", "provisional", "floor"]} />
        </Card>
      </div>
    </div>
  );
}
