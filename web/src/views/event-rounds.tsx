import type { Option, Values } from "kfactor/messages";
import type { Ending } from "kfactor/view";
import { Fields } from "../components/fields";
import { Rounds } from "../components/rounds";
import { EventActions } from "../people/event-menu";
import { Change } from "../report/change";
import type { Form } from "../state/form";
import { followingOpponents, listsOf, type Round } from "../state/rounds";

const mostRows = 60;

export function EventRounds({
  form,
  rounds,
  ending,
}: {
  form: Form;
  rounds: Round[];
  ending?: Ending;
}) {
  const store = (edited: Round[]) =>
    form.page.change(listsOf(edited), edited.length < rounds.length ? "removal" : undefined);
  if (rounds.length > mostRows) {
    return (
      <div class="wide">
        <p class="reason">With more than {mostRows} rounds, edit the lists below.</p>
        <div class="actions">
          <EventActions form={form} />
        </div>
      </div>
    );
  }
  return (
    <Rounds form={form} rounds={rounds} store={store}>
      <EventActions form={form} />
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
