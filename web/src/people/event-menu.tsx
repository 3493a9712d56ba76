import { once } from "../components/once";
import type { Form } from "../state/form";
import { blankEvent, keptEvent } from "../state/tab";
import { eventsOf, isImported, nameOf, peopleIn, removal } from "./model";
import { Menu, Undo } from "./parts";

/** The latest of each person. History has the rest. */
const mostListed = 12;

/** Goes from one event to another. It is not shown until there is another to go to. */
export function EventMenu({ form: { store, core, page, files } }: { form: Form }) {
  const people = peopleIn(store);
  const typed = eventsOf(store).filter((event) => !isImported(event));
  const { open } = page;
  if (people.length === 1 && typed.every(({ id }) => id === open.id)) {
    return null;
  }
  const owner = open.sheet["@person"];
  const isStored = typed.some(({ id }) => id === open.id);
  const choose = (value: string) => {
    files.keep("event", undefined);
    page.openEvent(
      value.startsWith("new ") ? blankEvent(store, value.slice(4), core) : keptEvent(store, value),
    );
  };
  const listed = (person: string | undefined, whose: string) =>
    typed
      .filter(({ sheet }) => sheet["@person"] === person)
      .reverse()
      .filter(({ id }, at) => at < mostListed || id === open.id)
      .map((event) => (
        <option key={event.id} value={event.id}>
          {whose}
          {nameOf(event, core)}
        </option>
      ));
  return (
    <Menu label="Open event" value={isStored ? open.id : `new ${owner}`} choose={choose}>
      {people.map(({ id, name }) => {
        const whose = people.length > 1 ? `${name}: ` : "";
        return [
          <option key={id} value={`new ${id}`}>
            {whose}New event
          </option>,
          listed(id, whose),
        ];
      })}
      {!owner && !isStored && <option value={`new ${owner}`}>From a link</option>}
      {listed(undefined, "From a link: ")}
    </Menu>
  );
}

export function EventActions({ form: { store, core, page, files } }: { form: Form }) {
  const { id, sheet } = page.open;
  const begin = () => {
    const person = page.usualPerson();
    const staysOnList = person === sheet["@person"] || eventsOf(store, person).length === 0;
    files.keep("event", undefined);
    page.openEvent(blankEvent(store, person, core, staysOnList ? sheet : undefined));
  };
  const remove = () => {
    const back = () => page.openEvent(keptEvent(store, id));
    store.apply({ [`event.${id}`]: removal(sheet) }, "removal", back);
    begin();
  };
  return (
    <>
      {(sheet.opponents || sheet.results) && (
        <button type="button" onClick={once(begin)}>
          New event
        </button>
      )}
      {store.has(`event.${id}`) && (
        <button type="button" onClick={once(remove)}>
          Remove this event
        </button>
      )}
      <Undo store={store} />
    </>
  );
}
