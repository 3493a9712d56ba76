/** A game as a site gives it. */
export interface Game {
  id: string;
  /** In milliseconds. The site's order follows it. */
  time: number;
  json: string;
}

/** What a site is lent to fetch with. */
export interface Courier {
  /** Passes on the reply's text as it arrives, or throws a `Trouble`. */
  get(address: string, accept: string, read: (text: string) => void): Promise<void>;
  /** False for a game that has arrived before. */
  deliver(game: Game): boolean;
  /** Tells the user of games that the site withholds. */
  miss(what: string): void;
}

/** One player's games on a site. Each call fetches a page, and says whether another may follow. */
export interface Archive {
  /** Starts at the latest game. */
  older(courier: Courier): Promise<boolean>;
  /** Those played since, the oldest first, so that a failure leaves no gap. */
  newer(courier: Courier): Promise<boolean>;
}

export interface Site {
  title: string;
  /** Finds the name in the address of a profile. */
  profile: RegExp;
  /** `newer` starts at `since`, in milliseconds, until a game has arrived. */
  archiveOf(name: string, since: number): Archive;
  /** The games as a file that the library reads, and how that file's name ends. */
  fileOf(games: string[]): string;
  ending: string;
}

/** Why fetching stopped. */
export class Trouble extends Error {
  readonly kind:
    | "unknown"
    | "throttled"
    | "refused"
    | "unreachable"
    | "cut"
    | "stalled"
    | "garbled";
  readonly status: number;

  constructor(kind: Trouble["kind"], status = 0) {
    super(kind);
    this.kind = kind;
    this.status = status;
  }
}

/** A reply that begins as JSON and is none has lost its end. */
export function parsed<Shape>(text: string): Partial<Shape> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw new Trouble(/^\s*(\{|$)/.test(text) ? "cut" : "garbled");
  }
}
