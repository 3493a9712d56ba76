import { TitleField } from "../components/fields";
import { once } from "../components/once";
import { replaced } from "../state/fields";
import type { Form } from "../state/form";
import { toFragment } from "../state/link";
import { eventPatch } from "../state/sheets";
import {
  eventsOf,
  isGuest,
  isLogged,
  joining,
  type KeptEvent,
  listOf,
  nameOf,
  newPersonId,
  peopleIn,
} from "./model";
import { Menu, NameField, optionsOf } from "./parts";
import { gamesOf } from "./table";

/** A logged event that begins with the same games, which adding this one would count twice. */
function doubleOf({ store, core, page }: Form, log: KeptEvent[]): KeptEvent | undefined {
  const playedIn = (event: KeptEvent) =>
    gamesOf(store, event, core)
      .filter(({ result }) => result !== "?")
      .map((game) => `${game.opponent_rating} ${game.result};`)
      .join("");
  const own = playedIn(page.open);
  return log
    .filter((event) => !("@followed" in event.sheet))
    .slice(-5)
    .find((event) => {
      const other = playedIn(event);
      return own && other && (own.startsWith(other) || other.startsWith(own));
    });
}

/** An event is saved as it is typed. It counts towards a rating once the user says that it is real. */
export function KeepEvent({
  form,
  date,
  speed,
}: {
  form: Form;
  date: string;
  speed: string | null;
}) {
  const { store, core, files, page } = form;
  const { open } = page;
  const person = open.sheet["@person"] ?? page.usualPerson();
  const people = peopleIn(store);
  const log = eventsOf(store, person).filter(isLogged);
  const onList = log.filter(({ sheet }) => listOf(sheet, core) === listOf(open.sheet, core));
  const double = isLogged(open) ? undefined : doubleOf(form, onList);

  const add = () => {
    page.change({ "@person": person, "@logged": "on", date }, "addition to the log");
    void navigator.storage?.persist?.().catch(() => false); // against eviction; the browser may say no
  };
  const give = (chosen: string) => {
    const to = chosen || newPersonId(store, open.id);
    // A card that turns out to be a known person's tells their name on cards.
    const isAlias = chosen && isGuest(store, person) && eventsOf(store, person).length === 1;
    const patch = isAlias ? joining(store, person, to) : eventPatch(store, open, { "@person": to });
    const created = chosen ? {} : { [`person.${to}`]: { name: "", guest: "on" } };
    store.apply({ ...patch, ...created }, "choice of player");
  };
  const seeHistory = (event: Event) => {
    event.preventDefault();
    files.close("history");
    page.choosePerson(person);
    const list = { system: form.system.name, ...(speed ? { speed } : {}) };
    page.go("history", (fields) =>
      replaced(fields, "history", onList.length < log.length ? list : {}),
    );
  };
  const isUnnamed = isGuest(store, person) && !store.get(`person.${person}`).aliases;
  return (
    <div class="fields">
      <TitleField form={form} />
      <Menu label="Whose event" value={person} choose={give}>
        {optionsOf([...people, { id: "", name: "Somebody else" }])}
      </Menu>
      {isUnnamed && <NameField store={store} id={person} label="Their name" />}
      {double && (
        <p class="wide reason">
          The log has an event with the same games: {nameOf(double, core)}. If it is this one,
          remove it in History, or they count twice.
        </p>
      )}
      <div class="wide actions">
        <button
          type="button"
          class={isLogged(open) ? "" : "primary"}
          onClick={once(
            isLogged(open)
              ? () => page.change({ "@logged": undefined }, "removal from the log")
              : add,
          )}
        >
          {isLogged(open) ? "Take it out of my log" : "Add to my log"}
        </button>
        <span aria-live="polite">
          {isLogged(open) ? (
            <>
              In the log, with every change that you make.{" "}
              <a href={toFragment({}, "history")} onClick={seeHistory}>
                See the history
              </a>
            </>
          ) : (
            `It then counts in History and for later events, dated ${date}.`
          )}
        </span>
      </div>
    </div>
  );
}
