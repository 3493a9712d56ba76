import { useState } from "preact/hooks";
import { Card } from "../components/card";
import { Export } from "../components/export";
import { Fields } from "../components/fields";
import { FilePanel } from "../components/file-panel";
import { once } from "../components/once";
import { Questions } from "../components/questions";
import { Rounds } from "../components/rounds";
import { Settings } from "../components/settings";
import type { Reported, Values } from "../core/messages";
import type { EventReport } from "../core/reports";
import type { Ending } from "../core/view";
import { AddToLog } from "../log/add";
import { gamesOf } from "../log/fields";
import { Undo } from "../log/parts";
import { Alternative, Answer } from "../report/answer";
import { Change } from "../report/change";
import { Explanations, Warnings } from "../report/notes";
import { Sections } from "../report/sections";
import { Shortcuts } from "../report/shortcuts";
import { type Fields as AllFields, changed, valuesOf, withNewEvent } from "../state/fields";
import { type Form, optionsFor, requestOf, systemNamed, type ViewProps } from "../state/form";
import { followingOpponents, listsOf, type Round, roundsOf } from "../state/rounds";

const mostRows = 60;
const placed = ["rating", "target", "opponents", "results"];

interface Step {
  action: string;
  before: AllFields;
  /** It can be undone for as long as nothing else has changed. */
  after: Values;
}

function EventRounds({ form, rounds, ending }: { form: Form; rounds: Round[]; ending?: Ending }) {
  const { page, files } = form;
  const [steps, setSteps] = useState<Step[]>([]);
  const undoably = (action: string, edit: (fields: AllFields) => AllFields) => {
    const after = edit(page.fields);
    setSteps([...steps, { action, before: page.fields, after: valuesOf(after, "event") }]);
    page.edit(() => after);
  };
  const store = (edited: Round[]) =>
    edited.length < rounds.length
      ? undoably("removal", (fields) => changed(fields, "event", listsOf(edited)))
      : form.change(listsOf(edited));
  const clear = () => {
    files.keep("event", undefined);
    undoably("new event", withNewEvent);
  };
  const last = steps.at(-1);
  const undo =
    last && JSON.stringify(last.after) === JSON.stringify(form.values)
      ? {
          action: last.action,
          run: () => {
            setSteps(steps.slice(0, -1));
            page.edit(() => last.before);
          },
        }
      : undefined;

  const newEvent = rounds.length > 0 && (
    <button type="button" onClick={once(clear)}>
      New event
    </button>
  );
  if (rounds.length > mostRows) {
    return (
      <p class="wide reason">
        With more than {mostRows} rounds, edit the lists below. {newEvent}
      </p>
    );
  }
  return (
    <Rounds form={form} rounds={rounds} store={store}>
      {newEvent}
      <Undo undo={undo} />
      {ending && (
        <span class="running-total" aria-hidden="true">
          <b>{ending.value[0]}</b> <Change cell={ending.change} />
        </span>
      )}
    </Rounds>
  );
}

export function EventView(props: ViewProps) {
  const { core, values, files } = props;
  const system = systemNamed(core, values.system);
  const options = optionsFor(core, "event", system);
  const request = requestOf(options, values);
  const rounds = roundsOf(core, values);
  const names = rounds.map(({ name }) => name);
  const {
    report,
    view,
    csv = "",
    errors = [],
  } = core.ask<Reported<EventReport>>("event", request, {
    opponent_names: values.opponents && names.some((name) => name) ? names : undefined,
  });
  const inForce = (filled: Values) => JSON.stringify(requestOf(options, filled));
  const asPasted = files.card?.filled && inForce(files.card.filled) === inForce(values);
  const notes = (asPasted ? files.card?.notes : undefined) ?? view?.notes ?? [];
  const form: Form = { ...props, command: "event", system, errors };
  const lists: Form = {
    ...form,
    change: ({ opponents, ...others }) =>
      props.change(opponents === undefined ? others : followingOpponents(core, values, opponents)),
  };
  return (
    <div class="view">
      <div class="top">
        <Answer form={form} view={view} placed={placed} />
        {view && (
          <Shortcuts view={{ ...view, notes }} more={["Keep it"]}>
            <Export name="event" csv={csv} />
          </Shortcuts>
        )}
      </div>
      <section class="card inputs fields" aria-label="The event">
        <FilePanel form={form} prompt="Paste a player card" />
        <Fields form={form} options={options} names={["rating", "target"]} />
        <EventRounds form={form} rounds={rounds} ending={view?.headline} />
        <Fields form={lists} options={options} names={["opponents", "results"]} />
        <Settings form={form} placed={placed} />
      </section>
      <div class="details">
        {report && view && (
          <>
            <Warnings notes={notes} form={form} />
            <Alternative view={view} form={form} />
            <Sections view={view} core={core} />
            <Explanations notes={notes} form={form} />
            <Card title="Keep it" controls>
              <AddToLog
                form={form}
                games={gamesOf(report, { ...request, title: values.title ?? "" }, rounds)}
              />
            </Card>
          </>
        )}
        <Card title="Questions" controls>
          <Questions topics={["unrated", "draw", "provisional", "floor"]} />
        </Card>
      </div>
    </div>
  );
}
