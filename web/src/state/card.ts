import type { Source } from "kfactor/files/source";
import type { Catalogue, Reply, Reported, Values } from "kfactor/messages";
import type { EventReport, GameRow, NormReport, Origin } from "kfactor/reports";
import type { View } from "kfactor/view";
import type { Desk } from "../files/desk";
import { withChanges } from "./fields";
import { namesText } from "./names";

/** The report of a card, as an event or as a norm. */
export type CardReport = EventReport & Origin & Partial<Pick<NormReport, "pairing" | "exempt">>;

/** The opponent's rating as a list or a log holds it. */
function typedOpponent({ opponent, opponent_at_limit }: GameRow): string {
  return `${opponent ?? ""}${opponent_at_limit ? "*" : ""}`;
}

export interface Card {
  notes: View["notes"];
  /** The fields as the card filled them. Its notes hold only while these do. */
  filled: Values;
}

// A file may have titles and codes of its own, which no norm asks about.
const titleIn = (text: string | null) => text?.match(/^W?[GIFC]M$/)?.[0];
const federationIn = (text: string | null) => text?.match(/^[A-Z]{3}$/)?.[0];

export function fieldsFrom(report: CardReport, { results }: Catalogue): Values {
  const isBye = ({ result }: GameRow) =>
    results.some(({ spelling, bye }) => bye && spelling === result);
  const list = (item: (game: GameRow) => unknown) => report.games.map(item).join(", ");
  return withChanges(
    {},
    {
      "@name": report.name ?? undefined,
      system: report.system,
      rating: String(report.rating ?? "unrated"),
      k: report.stated_k?.toString(),
      "birth-year": report.birth_year?.toString(),
      date: report.date,
      "last-day": report.last_day ?? undefined,
      period: report.period ?? undefined,
      speed: report.speed ?? undefined,
      opponents: list((game) => typedOpponent(game) || (isBye(game) ? "bye" : "unrated")),
      results: list((game) => game.result),
      colours: report.games.some(({ colour }) => colour)
        ? list((game) => game.colour ?? "?")
        : undefined,
      names: namesText(report.games.map((game) => game.opponent_name ?? "")),
      title: report.title ?? undefined,
      titles: report.games.some((game) => titleIn(game.opponent_title))
        ? list((game) => titleIn(game.opponent_title) ?? "-")
        : undefined,
      federations: report.games.some((game) => federationIn(game.opponent_federation))
        ? list((game) => federationIn(game.opponent_federation) ?? "?")
        : undefined,
      federation: federationIn(report.federation),
      held: titleIn(report.own_title),
      woman: report.woman ? "on" : undefined,
      pairing: report.pairing,
      exempt: report.exempt ? "on" : undefined,
    },
  );
}

/** A player card, as the fields of the Event view. */
export async function readCard(
  desk: Desk,
  source: Source,
  catalogue: Catalogue,
): Promise<Reply<Card>> {
  const read = (options: Values) =>
    desk.run<Reported<CardReport>>({ command: "event", options, source });
  const first = await read({});
  // If a rating is all that the card lacks, the user types it.
  const lacksRating = first.errors !== undefined;
  const { report, view, errors } = lacksRating ? await read({ rating: "unrated" }) : first;
  return report && view
    ? {
        notes: lacksRating ? undefined : view.notes,
        filled: { ...fieldsFrom(report, catalogue), ...(lacksRating ? { rating: "" } : {}) },
      }
    : { errors };
}
