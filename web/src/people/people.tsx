// The people of the log, in History.

import type { Option } from "kfactor/messages";
import { Field } from "../components/fields";
import { Fold } from "../components/fold";
import { once } from "../components/once";
import { type Account, sites, titleOf } from "../online/account";
import { replaced } from "../state/fields";
import { type Form, optionsFor, systemNamed } from "../state/form";
import { fieldsOf, withFields } from "./cells";
import {
  eventsOf,
  isImported,
  joining,
  type KeptEvent,
  listOf,
  type Person,
  peopleIn,
  removal,
  withGames,
} from "./model";
import { Menu, NameField, optionsOf } from "./parts";
import { gamesOf, importedGames } from "./table";

export function PersonMenu({ form, person }: { form: Form; person?: Person }) {
  const { store, page } = form;
  const people = peopleIn(store);
  const choose = (id: string) => {
    page.edit((fields) => replaced(fields, "history", {})); // a rating or a list is one person's
    page.choosePerson(id || undefined);
  };
  return people.length > 1 ? (
    <Menu label="Whose history" value={person?.id ?? ""} choose={choose}>
      {optionsOf([{ id: "", name: "Everybody" }, ...people])}
    </Menu>
  ) : null;
}

/** Each remembered account, with the tap that fetches the games played since. */
export function Accounts({ form, people }: { form: Form; people: Person[] }) {
  const { store, fetching } = form;
  const accounts = people.flatMap(({ id, record }) =>
    (Object.keys(sites) as Account["site"][]).flatMap((site) => {
      const name = record[site];
      return name ? [{ id, account: { site, name } }] : [];
    }),
  );
  const refresh = (id: string, account: Account) => {
    const months = eventsOf(store, id).filter(
      ({ sheet }) => "@followed" in sheet && sheet.system === account.site,
    );
    const lastMonth = months.at(-1)?.sheet.date?.slice(0, 7) ?? "";
    const days = months
      .filter(({ sheet }) => sheet.date?.startsWith(lastMonth))
      .flatMap(({ sheet }) => importedGames(sheet).map(({ date }) => date.slice(0, 10)));
    fetching.refresh(account, Date.parse(days.sort().at(-1) ?? "") || 0, id);
  };
  return accounts.length === 0 ? null : (
    <div class="wide actions">
      {accounts.map(({ id, account }) => (
        <button
          key={titleOf(account)}
          type="button"
          aria-disabled={fetching.running !== undefined}
          onClick={() => refresh(id, account)}
        >
          Refresh {titleOf(account)}
        </button>
      ))}
    </div>
  );
}

interface StartProps {
  form: Form;
  person: Person;
  log: KeptEvent[];
  speed: string | null | undefined;
}

/** The rating at the start of the list that is shown, and the year of birth. Both are in the log. */
export function LogStart({ form, person, log, speed }: StartProps) {
  const { core, store, system } = form;
  const own = log.filter(({ sheet }) => !("@followed" in sheet));
  const list = listOf({ system: system.name, speed: speed ?? "" }, core);
  const isOfSystem = ({ sheet }: KeptEvent) => systemNamed(core, sheet.system) === system;
  // A rating that is half typed can make the library take the log for no system's.
  const ofSystem = log.some(isOfSystem) ? own.filter(isOfSystem) : own;
  const first = ofSystem.find(({ sheet }) => listOf(sheet, core) === list) ?? ofSystem[0];
  if (!first) {
    return null;
  }
  const field = (option: Option, text: string, keep: (typed: string) => void) => {
    const { errors = [] } = text ? core.ask("k", { [option.name]: text }, { parts: [] }) : {};
    const change: Form["change"] = (changes) => keep(changes[option.name] ?? "");
    const inLog = { ...form, values: { [option.name]: text }, errors, change };
    return <Field key={option.name} form={inLog} option={option} />;
  };
  const games = gamesOf(store, first, core);
  const keepRating = (rating: string) => {
    const changes = isImported(first)
      ? withGames(first.sheet, withFields(games, { ...fieldsOf(games), rating }))
      : { rating };
    store.apply({ [`event.${first.id}`]: changes }, "change of rating");
  };
  const keepYear = (year: string) =>
    store.apply({ [`person.${person.id}`]: { "birth-year": year } }, "change of year");
  const rating = isImported(first) ? games[0]?.rating : first.sheet.rating;
  return (
    <>
      {optionsFor(core, "history", systemNamed(core, first.sheet.system)).map((option) => {
        if (option.name === "rating") {
          return field({ ...option, label: "Rating at the start" }, rating ?? "", keepRating);
        }
        const year = person.record["birth-year"] ?? games[0]?.birth_year ?? "";
        return option.name === "birth-year" && field(option, year, keepYear);
      })}
    </>
  );
}

export function PersonEditor({ form: { store, page }, person }: { form: Form; person: Person }) {
  const others = peopleIn(store).filter(({ id }) => id !== person.id);
  const join = (id: string) => {
    store.apply(joining(store, person.id, id), "merger");
    page.choosePerson(id);
  };
  const remove = () => {
    const events = eventsOf(store, person.id).map(({ id, sheet }) => [
      `event.${id}`,
      removal(sheet),
    ]);
    const patch = {
      ...Object.fromEntries(events),
      [`person.${person.id}`]: removal(person.record),
    };
    store.apply(patch, "removal");
    page.choosePerson(undefined);
  };
  return (
    <Fold title="Rename, merge or remove this person">
      <NameField store={store} id={person.id} label="Name" />
      <div class="actions">
        {others.map(({ id, name }) => (
          <button key={id} type="button" onClick={once(() => join(id))}>
            Same person as {name}
          </button>
        ))}
        <button type="button" onClick={once(remove)}>
          Remove, with every event
        </button>
      </div>
    </Fold>
  );
}
