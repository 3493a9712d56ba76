// The players to tap, and the field that finds one or adds one.

import type { Core } from "kfactor/core";
import { useMemo, useState } from "preact/hooks";
import { once } from "../components/once";
import { newPlayerId, playerKey } from "./changes";
import type { Keeper } from "./keeper";
import { tidy } from "./log";
import { type Club, type Player, recentPlayers, spelling } from "./model";

const longestName = 60;

interface Likeness {
  /** Why it is no name. */
  flaw?: string;
  same?: Player;
  alike: Player[];
}

/** Asks the library whom it would take the name for. A merged player's name stands for the one who stayed. */
export function likenessOf(name: string, players: Player[], core: Core): Likeness {
  const named = new Map([
    ...players.flatMap((one) => one.merged.map((gone): [string, Player] => [gone.name, one])),
    ...players.map((one): [string, Player] => [one.name, one]),
  ]);
  const { same, alike, is_name } = core.send({
    command: "alike",
    options: { name, names: [...named.keys()] },
  }) as { same?: string | null; alike?: string[]; is_name?: boolean };
  if (name.length > longestName) {
    return { flaw: `A name has at most ${longestName} letters. Shorten it.`, alike: [] };
  }
  return {
    flaw:
      is_name === false
        ? `In a game log, “${name}” stands for nobody. Add an initial, or choose another name.`
        : undefined,
    same: named.get(same ?? ""),
    alike: [...new Set((alike ?? []).flatMap((other) => named.get(other) ?? []))],
  };
}

interface NewNameProps {
  keeper: Keeper;
  label: string;
  text: string;
  setText(text: string): void;
  /** Hears who was added, or who was meant. */
  take(id: string): void;
}

export function NewName({ keeper, label, text, setText, take }: NewNameProps) {
  const { club, core, store } = keeper;
  const [asked, setAsked] = useState<Likeness & { name: string }>();
  const name = tidy(text);
  const doubt = asked?.name === name ? asked : undefined;
  const finish = (id: string) => {
    setText("");
    setAsked(undefined);
    take(id);
  };
  const choose = ({ id }: Player) => {
    keeper.commit({ [playerKey(club, id)]: { "@retired": undefined } }, "return of a player");
    finish(id);
  };
  // No step of Undo, since another tab may have given the newcomer a game by then.
  const add = () => {
    const id = newPlayerId(name, (one) => club.players.has(one) || store.has(playerKey(club, one)));
    store.apply({ [playerKey(club, id)]: { "@name": name } });
    finish(id);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const likeness = name ? likenessOf(name, [...club.players.values()], core) : undefined;
    if (likeness?.same) {
      choose(likeness.same);
    } else if (likeness?.flaw || likeness?.alike.length) {
      setAsked({ ...likeness, name });
    } else if (likeness) {
      add();
    }
  };
  return (
    <form class="new-name" onSubmit={submit}>
      <div class="control">
        <input
          type="text"
          aria-label={label}
          placeholder={label}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          enterKeyHint="done"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit">Add</button>
      </div>
      {doubt?.flaw && (
        <p class="error" role="alert">
          {doubt.flaw}
        </p>
      )}
      {doubt && !doubt.flaw && (
        <div class="banner" role="alert">
          “{name}” is nearly a name that the club has. Who is meant?
          <div class="actions">
            {doubt.alike.map((player) => (
              <button key={player.id} type="button" onClick={once(() => choose(player))}>
                It is {player.name}
              </button>
            ))}
            <button type="button" onClick={once(add)}>
              Add {name} as a new player
            </button>
          </div>
        </div>
      )}
    </form>
  );
}

interface PickerProps {
  keeper: Keeper;
  /** What to write on each chosen player. */
  marks: Map<string, string>;
  toggle(id: string): void;
  /** How many to show at first. */
  most: number;
}

/** Those whom a search or an addition brought up stay in sight, after the others. */
function inSight(club: Club, recent: Player[], most: number, chosen: string[]): Player[] {
  const first = recent.slice(0, most);
  const more = chosen.flatMap((id) => club.players.get(id) ?? []);
  return [...new Set([...first, ...more])];
}

export function Picker({ keeper, marks, toggle, most }: PickerProps) {
  const { club } = keeper;
  const [text, setText] = useState("");
  const [limit, setLimit] = useState(most);
  const recent = useMemo(() => recentPlayers(club), [club]);
  const isLong = recent.length > most;
  const found = recent.filter(({ name }) => spelling(name).includes(spelling(text)));
  const players =
    isLong && text.trim() ? found.slice(0, limit) : inSight(club, recent, limit, [...marks.keys()]);
  return (
    <>
      <div class="picks">
        {players.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-label={name}
            aria-pressed={marks.has(id)}
            data-mark={marks.get(id)}
            onClick={() => {
              setText("");
              toggle(id);
            }}
          >
            {name}
          </button>
        ))}
        {found.length > limit && (
          <button type="button" class="more" onClick={once(() => setLimit(limit * 5))}>
            {found.length - limit} more…
          </button>
        )}
      </div>
      <NewName
        keeper={keeper}
        label={isLong ? "Find or add a name" : "New name"}
        text={text}
        setText={setText}
        take={(id) => marks.has(id) || toggle(id)}
      />
    </>
  );
}
