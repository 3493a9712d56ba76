import type { Offer } from "./reports.js";

/** Input that cannot be rated: where the fault is, what it is, and what to do about it. */
export class KfactorError extends Error {
  override readonly name = "KfactorError";
  readonly place: string;
  readonly remedy: string;
  /** The option at fault, if there is one. */
  readonly option: string;
  /** The options that the remedy proposes, all together; or for `dateOrder` alone, one of them. */
  readonly offers: Offer[];

  constructor(place: string, what: string, remedy: string, option = "", offers: Offer[] = []) {
    super(`${place && `${place}: `}${what} ${remedy}`.trim());
    this.place = place;
    this.remedy = remedy;
    this.option = option;
    this.offers = offers;
  }
}
