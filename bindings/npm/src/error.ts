import type { Offer } from "./reports.js";

/** All but the last two are for a game that a pool refuses. */
export type ErrorCode =
  | "no_game"
  | "bad_name"
  | "same_player"
  | "too_many_players"
  | "bad_result"
  | "bad_date"
  | "bad_value"
  | "duplicate_game"
  | "bad_option"
  | "bad_input";

/** Input that cannot be rated: where the fault is, what it is, and what to do about it. */
export class KfactorError extends Error {
  override readonly name = "KfactorError";
  readonly code: ErrorCode;
  readonly place: string;
  readonly remedy: string;
  /** The option at fault, if there is one. */
  readonly option: string;
  /** The options that the remedy proposes, all together; or for `dateOrder` alone, one of them. */
  readonly offers: Offer[];

  constructor(
    place: string,
    what: string,
    remedy: string,
    option = "",
    offers: Offer[] = [],
    code: ErrorCode = "bad_option",
  ) {
    super(`${place && `${place}: `}${what} ${remedy}`.trim());
    this.code = code;
    this.place = place;
    this.remedy = remedy;
    this.option = option;
    this.offers = offers;
  }
}
