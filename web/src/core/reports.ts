// The parts of the library's reports that the page shows. docs/json.md describes them.

export interface Heading {
  system: string;
  system_title: string;
  speed: string | null;
  date: string;
  notes: string[];
  warnings: string[];
}

export interface Ending {
  change: number | null;
  new_rating: number | null;
  shown_rating: string;
}

export interface GameRow {
  round: string | null;
  date: string | null;
  event: string | null;
  colour: string | null;
  opponent_name: string | null;
  opponent: number | null;
  opponent_rd: number | null;
  opponent_at_limit: boolean;
  result: string;
  expected: number | null;
  change: number | null;
  counted: boolean;
  note: string | null;
  rating: number | null;
  new_rating: number | null;
  published_change: number | null;
}

export interface Calculation extends Ending {
  rating: number | null;
  k: number | null;
  played: number;
  games_counted: number;
  points: number;
  score: number;
  expected: number | null;
  average_opponent: number | null;
  performance: number | null;
  details: { key: string; label: string; shown: string; in_table: boolean }[];
  games: GameRow[];
}

export interface EventReport extends Heading, Calculation {
  comparison: (Ending & { system: string; system_title: string; reason: string }) | null;
  to_play: number;
  plan: (Ending & { score: number })[];
  target: { rating: number; score: number | null; verdict: string } | null;
}

export type ResultName = "win" | "draw" | "loss";

export interface GameOutcome extends EventReport {
  working: string[];
  k_table: (Ending & { k: number })[];
}

export type GameReport = (GameOutcome | Heading) & { outcomes: Record<ResultName, GameOutcome> };

export type Stakes = Record<ResultName | "opponent", number>;

export interface Findings {
  skipped: Record<string, number>;
}

export interface FileFacts extends Findings {
  title: string | null;
  name: string | null;
  birth_year: number | null;
  stated_k: number | null;
}

export interface CoursePoint {
  date: string | null;
  rating: number;
}

interface Form {
  label: string;
  games_counted: number;
  score: number;
  expected: number;
}

export interface HistoryReport extends Heading, Calculation, FileFacts {
  periods: (Ending & { period: string; k: number | null; games_counted: number; score: number })[];
  course: CoursePoint[];
  peak: CoursePoint | null;
  recent: Form[];
  by_strength: Form[];
}

export interface Standing extends Calculation, Pick<Heading, "notes" | "warnings"> {
  name: string;
  k_assumed: boolean;
  published_rating: number | null;
}

export interface TournamentReport extends Heading, Findings {
  title: string | null;
  played: number;
  rated: number;
  players: Omit<Standing, "games">[];
  player: Standing | null;
}

interface Rung extends Ending {
  rank: number;
  name: string;
  provisional: boolean;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  peak: number;
  last_game: string | null;
}

export interface LadderReport extends Heading, Findings {
  k: number | null;
  played: number;
  pool_size: number;
  players: Rung[];
  courses: { name: string; course: CoursePoint[] }[];
  trials: { k: number; log_loss: number; brier: number }[];
  best_k: number | null;
}

export interface KReport {
  k: number;
  reason: string;
  assumptions: string | null;
}
