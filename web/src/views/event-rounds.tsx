import type { Option, Values } from "kfactor/messages";
import type { Ending } from "kfactor/view";
import { useState } from "preact/hooks";
import { Fields } from "../components/fields";
import { once } from "../components/once";
import { Rounds } from "../components/rounds";
import { Undo } from "../log/parts";
import { Change } from "../report/change";
import { type Fields as AllFields, changed, valuesOf, withNewEvent } from "../state/fields";
import type { Form } from "../state/form";
import { followingOpponents, listsOf, type Round } from "../state/rounds";

const mostRows = 60;

interface Step {
  action: string;
  before: AllFields;
  /** It can be undone for as long as nothing else has changed. */
  after: Values;
}

export function EventRounds({
  form,
  rounds,
  ending,
}: {
  form: Form;
  rounds: Round[];
  ending?: Ending;
}) {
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

/** The same rounds as lists, to paste into. */
export function RoundLists({
  form,
  options,
  names,
}: {
  form: Form;
  options: Option[];
  names: string[];
}) {
  const change: Form["change"] = ({ opponents, ...others }) =>
    form.change(
      opponents === undefined ? others : followingOpponents(form.core, form.values, opponents),
    );
  return <Fields form={{ ...form, change }} options={options} names={names} />;
}

export function namesOf(rounds: Round[], values: Values): string[] | undefined {
  return values.opponents && rounds.some(({ name }) => name)
    ? rounds.map(({ name }) => name)
    : undefined;
}
