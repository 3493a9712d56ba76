// The reports, as docs/json.md describes them. The tests compile real reports against these types.

export interface Heading {
  system: string;
  system_title: string;
  speed: string | null;
  date: string;
}

export interface Noted {
  notes: string[];
  /** Those of the notes that are doubts about the input. */
  warnings: string[];
}

export interface Findings {
  /** The games left out, counted by reason. */
  skipped: Record<string, number>;
  problem_count: number;
  problems: { file: string | null; line: number; message: string; skipped: boolean }[];
}

/** What a file says of one player's games. */
export interface Origin extends Findings {
  title: string | null;
  name: string | null;
  birth_year: number | null;
  stated_k: number | null;
  published_change: number | null;
  own_title: string | null;
  federation: string | null;
  woman: boolean;
  last_day: string | null;
  period: string | null;
}

export interface GameRow {
  round: string | null;
  date: string | null;
  event: string | null;
  colour: string | null;
  opponent_name: string | null;
  opponent: number | null;
  opponent_rd: number | null;
  result: string;
  score: number | null;
  expected: number | null;
  change: number | null;
  counted: boolean;
  note: string | null;
  rating: number | null;
  new_rating: number | null;
  published_change: number | null;
  opponent_at_limit: boolean;
  opponent_title: string | null;
  opponent_federation: string | null;
}

export interface Ending {
  /** Before rounding, floor and ceiling. */
  change: number | null;
  new_rating: number | null;
  shown_rating: string;
}

export interface Figures extends Ending {
  rating: number | null;
  k: number | null;
  played: number;
  rated: number;
  games_counted: number;
  points: number;
  score: number;
  expected: number | null;
  provisional: boolean;
  new_rd: number | null;
  new_volatility: number | null;
  average_opponent: number | null;
  performance: number | null;
}

export interface Calculation extends Figures, Noted {
  /** The system's own figures, which also stand under the keys below. */
  details: { key: string; label: string; shown: string; in_table: boolean }[];
  bonus?: number;
  class?: string;
  counted_as?: number;
  effective_games?: number;
  formula?: string;
  games_missing?: number;
  grade?: string;
  interval?: string;
  new_index?: number;
  status?: string;
}

export interface Plan {
  to_play: number;
  plan: (Ending & { score: number; performance: number | null })[];
  target: { rating: number; score: number | null; verdict: string } | null;
  assumed_opponent: number | null;
}

export interface Norm {
  title: string;
  achieved: boolean;
  games_counted: number;
  score: number;
  average_opponent: number | null;
  performance: number | null;
  length: number;
  score_needed: number | null;
  games_ahead: number;
  verdict: string | null;
  conditions: { article: string; what: string; found: string; needed: string; met: boolean }[];
  ignored: number[];
  open_points: string[];
  opponents_needed: {
    score: number;
    rating: number | null;
    strong: number;
    titled: number;
    barred: string[];
  }[];
}

export interface EventReport extends Heading, Calculation, Plan, Partial<Origin> {
  games: GameRow[];
  comparison: (Ending & { system: string; system_title: string; reason: string }) | null;
  norms: Norm[];
  quick: Figures | null;
}

export interface Outcome extends EventReport {
  working: string[];
  k_table: (Ending & { k: number })[];
}

/** A game without a result. */
export interface Stakes extends Heading, Noted, Pick<Figures, "rating" | "k" | "expected"> {
  outcomes: Record<"win" | "draw" | "loss", Outcome>;
}

export interface GameReport extends Outcome, Pick<Stakes, "outcomes"> {}

export interface KReport {
  system: string;
  rating: number | null;
  k: number;
  reason: string;
  assumptions: string | null;
}

export interface NormReport extends Noted, Partial<Origin> {
  date: string;
  federation: string | null;
  pairing: string;
  exempt: boolean;
  norms: Norm[];
  games: GameRow[];
}

export interface Point {
  date: string | null;
  rating: number;
}

export interface Form {
  label: string;
  games_counted: number;
  score: number;
  expected: number;
}

export interface HistoryReport extends Heading, Origin, Calculation {
  games: GameRow[];
  periods: (Ending &
    Pick<Figures, "rating" | "k" | "games_counted" | "score"> & { period: string })[];
  peak: Point | null;
  course: Point[];
  recent: Form[];
  by_strength: Form[];
  pools: { speed: string | null; variant: string | null; played: number }[];
  titles: {
    title: string;
    games: number;
    rating_needed: number;
    rating_reached: boolean;
    norms: (Norm & { event: string | null; date: string | null })[];
  }[];
}

export interface Standing extends Calculation {
  name: string;
  id: string | null;
  k_assumed: boolean;
  published_rating: number | null;
  title: string | null;
  federation: string | null;
  sex: "female" | "male" | null;
  birth_year: number | null;
  rank: number;
  rounds: number;
  quick_rating: number | null;
  new_quick_rating: number | null;
  norms: string[];
}

export interface NamedStanding extends Standing, Plan {
  games: GameRow[];
}

export interface TournamentReport extends Heading, Findings, Noted {
  title: string | null;
  played: number;
  rated: number;
  players: Standing[];
  player: NamedStanding | null;
  squad: NamedStanding[];
}

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface Rung extends Tally {
  rank: number | null;
  name: string;
  id: string | null;
  shown_rating: string;
  provisional: boolean;
  played: number;
  peak: number;
  last_game: string | null;
  /** At the start. */
  rating: number;
  change: number;
  new_rating: number;
  new_rd: number | null;
  /** Under OpenSkill. */
  standing?: number;
  /** These five with `changesSince`. */
  rating_then?: number | null;
  rank_then?: number | null;
  change_since?: number | null;
  played_since?: number;
  form?: string | null;
}

export interface Forecast
  extends Record<`${"white" | "black"}_${"rating" | "win" | "draw" | "loss"}`, number> {
  date: string | null;
  white: string;
  black: string;
  expected: number;
}

export interface Upset {
  date: string | null;
  winner: string;
  loser: string;
  winner_rating: number;
  loser_rating: number;
  expected: number;
}

export interface Trial {
  k: number;
  log_loss: number;
  brier: number;
  home: number | null;
  log_loss_at_home: number | null;
}

export interface Validation extends Omit<Trial, "log_loss_at_home"> {
  tuned_on: number;
  tested_on: number;
  untuned_log_loss: number;
  untuned_brier: number;
  calibration: Record<"from" | "to" | "games" | "expected" | "scored", number>[];
}

export interface LadderReport extends Heading, Findings, Noted {
  k: number | null;
  played: number;
  rated: number;
  pool_size: number;
  players: Rung[];
  settings: string[];
  courses: (Rung & { course: Point[]; games: GameRow[]; rivals: (Tally & { name: string })[] })[];
  week: { since: string; played: number; movers: string[]; upsets: Upset[] } | null;
  forecasts: Forecast[];
  head_to_head: (Tally & { next: Forecast }) | null;
  pairings: Forecast[];
  sits_out: string | null;
  trials: Trial[];
  best_k: number | null;
  best_home: number | null;
  validation: Validation | null;
}

export interface FittedPlayer {
  rank: number;
  name: string;
  id: string | null;
  rating: number;
  /** One standard error. */
  error: number | null;
  /** The chance of being better than the next. */
  superiority: number | null;
  played: number;
  points: number;
}

export interface Match
  extends Tally,
    Record<"error" | "low" | "high" | "superiority", number | null> {
  name: string;
  opponent: string;
  difference: number;
  /** If the games are paired, in how many pairs `name` scored 0, ½, 1, 1½ and 2. */
  pairs: [number, number, number, number, number] | null;
  normalised_elo: number | null;
}

export interface FitReport extends Findings, Noted {
  played: number;
  rated: number;
  pool_size: number;
  players: FittedPlayer[];
  unfitted: { name: string; id: string | null; reason: string }[];
  match: Match | null;
  anchor: string | null;
  start: number;
  prior: number;
  home: number | null;
  home_error: number | null;
  /** Always false: an error is exact or null. */
  approximate: boolean;
  /** Those of the rated games that came in pairs from one opening. */
  paired: number;
  /** However many `top` leaves in `unfitted`. */
  unfitted_count: number;
}
