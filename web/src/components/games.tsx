import type { Calculation, GameRow } from "../core/reports";
import { fixed, plain } from "../format";
import { Change } from "./answer";
import { Table } from "./table";

function Opponent({ game }: { game: GameRow }) {
  return (
    <>
      {game.opponent_name && <span class="name">{game.opponent_name} </span>}
      {game.opponent === null ? "–" : plain(game.opponent)}
      {game.note && <small>{game.note}</small>}
    </>
  );
}

/** Games over months, with the change that their source published beside ours. */
export function DatedGames({ games }: { games: GameRow[] }) {
  return (
    <Table
      label="Games"
      rows={games}
      columns={[
        { heading: "Date", class: "text optional", cell: (game) => game.date?.slice(0, 10) },
        { heading: "Opponent", class: "text", cell: (game) => <Opponent game={game} /> },
        { heading: "Result", cell: (game) => game.result },
        { heading: "Change", cell: (game) => game.counted && <Change value={game.change} /> },
        games.some((game) => game.published_change !== null) && {
          heading: "Published",
          cell: (game) => plain(game.published_change),
        },
      ]}
    />
  );
}

/** A row per game with its reason, and the totals. */
export function Games({ calculation }: { calculation: Calculation }) {
  const { games } = calculation;
  return (
    <Table
      label="Games"
      rows={games}
      columns={[
        { heading: "Rd", class: "text", cell: (game, index) => game.round ?? index + 1, total: "" },
        {
          heading: "Opponent",
          class: "text",
          cell: (game) => <Opponent game={game} />,
          total:
            calculation.average_opponent === null
              ? "Total"
              : `Average ${fixed(calculation.average_opponent, 0)}`,
        },
        { heading: "Result", cell: (game) => game.result, total: calculation.score },
        calculation.expected !== null && {
          heading: "Expected",
          cell: (game) => fixed(game.expected),
          total: fixed(calculation.expected),
        },
        calculation.change !== null && {
          heading: "Change",
          cell: (game) => game.counted && <Change value={game.change} />,
          total: <Change value={calculation.change} />,
        },
        games.some((game) => game.new_rating !== null) && {
          heading: "Rating",
          class: "optional",
          cell: (game) => fixed(game.new_rating),
        },
      ]}
    />
  );
}
