import { type Account, sites } from "./account";
import { inTurn } from "./requests";
import { type Archive, type Courier, type Game, Trouble } from "./site";

/** Some older games, all of them, or those played since the first were fetched. */
export type Reach = "more" | "all" | "newer";

export interface Listener {
  signal: AbortSignal;
  /** A game has arrived, or so many seconds of a pause are left. */
  onProgress(pause: number): void;
  /** A page's new games, as a file. Those of a page that fails come too. */
  onPage(file: Blob): void;
}

const gamesAtATime = 300;

function wording({ kind, status }: Trouble, { site, name }: Account): string {
  const { title } = sites[site];
  return {
    unknown: `${title} has no account “${name}”, or it is closed. Check the spelling and the site.`,
    throttled: `${title} still has too many requests. Try again later.`,
    refused: `${title} answered with error ${status}. Try again later.`,
    unreachable: `${title} cannot be reached. Check your connection, and try again.`,
    cut: `The reply from ${title} was cut short. Try again.`,
    stalled: `${title} has stopped answering. Try again.`,
    garbled: `The reply from ${title} is not a list of games. Try again later.`,
  }[kind];
}

/** The games of one account that have arrived, and the way to more. */
export class Download {
  readonly account: Account;
  /** No older game is left. */
  isComplete = false;
  /** The months that the site lists and does not give. */
  readonly missing = new Set<string>();
  private readonly archive: Archive;
  private readonly games = new Map<string, Game>();

  constructor(account: Account, since = 0) {
    this.account = account;
    this.archive = sites[account.site].archiveOf(account.name, since);
  }

  get count(): number {
    return this.games.size;
  }

  /** Everything that has arrived. */
  file(): { name: string; text: string } {
    const { site, name } = this.account;
    return {
      name: `${site}-${name}.${sites[site].ending}`,
      text: this.textOf([...this.games.values()]),
    };
  }

  /** Gives what went wrong, in words, if anything did. Another call goes on from there. */
  async fetch(reach: Reach, listener: Listener): Promise<string | undefined> {
    const goal = reach === "more" ? this.count + gamesAtATime : Number.POSITIVE_INFINITY;
    try {
      for (let goesOn = true; goesOn && this.count < goal; ) {
        goesOn = await this.page(reach === "newer" ? "newer" : "older", listener);
        this.isComplete ||= !goesOn && reach !== "newer";
      }
    } catch (cause) {
      const trouble = cause instanceof Trouble ? cause : new Trouble("garbled");
      return listener.signal.aborted ? undefined : wording(trouble, this.account);
    }
    const { site, name } = this.account;
    return this.count > 0 || reach === "newer"
      ? undefined
      : `${sites[site].title} gives no games of ${name}.`;
  }

  private textOf(games: Game[]): string {
    const inOrder = games.toSorted((one, other) => one.time - other.time);
    return sites[this.account.site].fileOf(inOrder.map(({ json }) => json));
  }

  private async page(way: keyof Archive, { signal, onProgress, onPage }: Listener) {
    const fresh: Game[] = [];
    const courier: Courier = {
      get: (address, accept, read) =>
        inTurn({ address, accept, read, signal, onPause: onProgress }),
      deliver: (game) => {
        const isNew = !this.games.has(game.id);
        if (isNew) {
          this.games.set(game.id, game);
          fresh.push(game);
          onProgress(0);
        }
        return isNew;
      },
      miss: (what) => this.missing.add(what),
    };
    try {
      return await this.archive[way](courier);
    } finally {
      if (fresh.length > 0) {
        onPage(new Blob([this.textOf(fresh)]));
      }
    }
  }
}
