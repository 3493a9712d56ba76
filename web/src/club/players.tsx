// A club's players, each to rename, merge or retire.

import { useMemo, useState } from "preact/hooks";
import { once } from "../components/once";
import { removal } from "../people/model";
import { Menu, optionsOf, TextField } from "../people/parts";
import { useLimit } from "../report/use-limit";
import type { Changes } from "../state/fields";
import { playerKey } from "./changes";
import type { Keeper } from "./keeper";
import { systemOf, tidy } from "./log";
import { byName, clubIn, type Player, playersIn, spelling } from "./model";
import { Done } from "./moves";
import { likenessOf, NewName } from "./picker";
import { rateAtOnce } from "./rating";
import { countOf } from "./words";

interface EditorProps {
  keeper: Keeper;
  player: Player;
  /** Changes a player's record, and goes back to the list of them. */
  finish(id: string, changes: Changes, action: string, said: string): void;
}

/**
 * A table of players skips a rating that is off the system's scale, and takes 0 for none. So it is
 * tried, and at once: the keeper may be elsewhere by the time that the worker would answer.
 */
function flawInStart(rating: string, { club, core }: Keeper): string {
  const system = systemOf(club, core);
  const trial = clubIn("", [
    ["player..a", { "@name": "A", rating }],
    ["player..b", { "@name": "B" }],
  ]);
  const { report } = rateAtOnce(trial, core, { system: system.name }, [["a"], ["b"]]);
  const { white_rating: given, black_rating: usual } = report?.forecasts[0] ?? {};
  return given !== usual || given === Number(rating)
    ? ""
    : `“${rating}” is no starting rating under ${system.title}. Give one such as ${usual}, or none for a newcomer.`;
}

function Facts({ keeper, player, finish }: EditorProps) {
  const { club, core } = keeper;
  const [name, setName] = useState(player.name);
  const [rating, setRating] = useState(player.start.rating ?? "");
  const [trouble, setTrouble] = useState("");
  const flawIn = (newName: string) => {
    const others = [...club.players.values()].filter(({ id }) => id !== player.id);
    const { flaw, same } = likenessOf(newName, others, core);
    if (same) {
      return `That name is taken by ${same.name}. If they are one player, merge them below.`;
    }
    return newName ? flaw : "A player needs a name.";
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const [newName, start] = [tidy(name), rating.trim()];
    // One that is only shown may be a merged player's, who takes it along when separated.
    const isNew = start !== (player.start.rating ?? "");
    const flaw = flawIn(newName) || (isNew && start && flawInStart(start, keeper));
    setTrouble(flaw || "");
    if (!flaw) {
      const changes = { "@name": newName, ...(isNew ? { rating: start || undefined } : {}) };
      finish(player.id, changes, "edit of a player", "");
    }
  };
  return (
    <form class="fields" onSubmit={submit}>
      <TextField label="Name" value={name} set={setName} />
      <TextField label="Starting rating" value={rating} set={setRating} hint="as a newcomer" />
      {trouble && (
        <p class="error" role="alert">
          {trouble}
        </p>
      )}
      <button type="submit" class="primary">
        Save
      </button>
    </form>
  );
}

function Merger({ keeper: { club }, player, finish }: EditorProps) {
  const [chosen, choose] = useState("");
  const others = [...club.players.values()].filter((one) => one !== player).sort(byName);
  const other = club.players.get(chosen);
  const shared = club.results.filter((result) =>
    [player.id, chosen].every((id) => playersIn(result).includes(id)),
  );
  const merge = ({ id, name }: Player) =>
    finish(player.id, { "@into": id }, "merger", `${player.name} is now part of ${name}.`);
  return others.length === 0 ? null : (
    <div class="part">
      <Menu label="Same player as" value={chosen} choose={choose}>
        {optionsOf([{ id: "", name: "Nobody else" }, ...others])}
      </Menu>
      {other && shared.length > 0 && (
        <p class="error" role="alert">
          Both played in {countOf(shared.length, "game")}, so they may be two people. Such a game
          does not count while they are merged.
        </p>
      )}
      {other && (
        <div class="actions">
          <button type="button" onClick={once(() => merge(other))}>
            Merge {player.name} into {other.name}
          </button>
        </div>
      )}
    </div>
  );
}

function Editor({ games, close, ...props }: EditorProps & { games: number; close(): void }) {
  const { keeper, player, finish } = props;
  const { id, name, isRetired, merged } = player;
  const act = (label: string, ...change: Parameters<typeof finish>) => (
    <button key={label} type="button" onClick={once(() => finish(...change))}>
      {label}
    </button>
  );
  const gone = removal(keeper.store.get(playerKey(keeper.club, id)));
  return (
    <>
      <h3>
        {name} <span class="reason">{countOf(games, "game")}</span>
      </h3>
      <Facts {...props} />
      <Merger {...props} />
      <div class="part actions">
        {merged.map((one) =>
          act(
            `Separate ${one.name} again`,
            one.id,
            { "@into": undefined },
            "separation",
            `${one.name} is a player again.`,
          ),
        )}
        {isRetired
          ? act(
              "Bring back",
              id,
              { "@retired": undefined },
              "return of a player",
              `${name} is back.`,
            )
          : act(
              "Retire",
              id,
              { "@retired": "on" },
              "retirement",
              `${name} has retired. The games still count.`,
            )}
        {games + merged.length === 0 && act("Remove", id, gone, "removal", `Removed: ${name}`)}
        <button type="button" onClick={once(close)}>
          Cancel
        </button>
      </div>
    </>
  );
}

export function Players({ keeper }: { keeper: Keeper }) {
  const { club, page } = keeper;
  const [text, setText] = useState("");
  const games = useMemo(() => {
    const tally = new Map<string, number>();
    for (const id of club.results.flatMap(playersIn)) {
      tally.set(id, (tally.get(id) ?? 0) + 1);
    }
    return tally;
  }, [club]);
  const found = [...club.players.values()]
    .filter(({ name }) => spelling(name).includes(spelling(text)))
    .sort((one, other) => Number(one.isRetired) - Number(other.isRetired) || byName(one, other));
  const { shown, more } = useLimit(found.length, 50);
  const open = (item?: string) => page.showClub({ id: club.id, pane: "Players", item });
  const finish: EditorProps["finish"] = (id, changes, action, said) => {
    keeper.commit({ [playerKey(club, id)]: changes }, action, said);
    open();
  };
  const player = club.players.get(page.club?.item ?? "");
  if (player) {
    const props = { keeper, player, finish, games: games.get(player.id) ?? 0 };
    return <Editor key={player.id} {...props} close={() => open()} />;
  }
  return (
    <>
      <Done keeper={keeper} />
      <h3>
        {club.players.size > 0 ? "Tap a player to rename, merge or retire" : "No players yet"}
      </h3>
      <NewName
        keeper={keeper}
        label="Find or add a name"
        text={text}
        setText={setText}
        take={() => {}}
      />
      <ul class="entries" aria-label="Members">
        {found.slice(0, shown).map(({ id, name, isRetired }) => (
          <li key={id}>
            <button type="button" onClick={once(() => open(id))}>
              <span>{name}</span>{" "}
              <span class="reason">
                {isRetired && "retired, "}
                {countOf(games.get(id) ?? 0, "game")}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
