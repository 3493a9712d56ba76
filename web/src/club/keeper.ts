import type { Patch } from "../people/store";
import type { ViewProps } from "../state/form";
import type { Club } from "./model";

/** The last thing done, for as long as the club is as it left it. */
export interface Deed {
  said: string;
  before: Club;
  after: Club;
}

/** What every part of a club's screen is given. */
export interface Keeper extends ViewProps {
  club: Club;
  titles: string[];
  /** The one whose list is shown, or empty for the list of all games. */
  title: string;
  deed?: Deed;
  /** `action` names it for Undo. With `said`, the screen says so, and shows who moved. */
  commit(patch: Patch, action: string, said?: string): void;
}
