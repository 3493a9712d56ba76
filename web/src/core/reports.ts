// The values that the page copies from a report into its fields and its log. What it shows comes
// from the view. docs/json.md describes both.

export interface Report {
  system: string;
  speed: string | null;
  date: string;
}

export interface GameRow {
  colour: string | null;
  opponent_name: string | null;
  opponent: number | null;
  opponent_rd: number | null;
  opponent_at_limit: boolean;
  opponent_title: string | null;
  opponent_federation: string | null;

  result: string;
}

export interface EventReport extends Report {
  rating: number | null;
  games: GameRow[];
}

export interface CardReport extends EventReport {
  title: string | null;
  birth_year: number | null;
  stated_k: number | null;
  last_day: string | null;
  period: string | null;
  own_title: string | null;
  federation: string | null;
  woman: boolean;
  /** These two only in the report of a norm. */
  pairing?: string;
  exempt?: boolean;
}

export interface HistoryReport extends Report {
  problems: { line: number; message: string }[];
}

export interface LadderReport extends Report {
  /** A fit has none. */
  courses?: { name: string }[];
}

/** The opponent's rating as a list or a log holds it. */
export function typedOpponent({ opponent, opponent_at_limit }: GameRow): string {
  return `${opponent ?? ""}${opponent_at_limit ? "*" : ""}`;
}
