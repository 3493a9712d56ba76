import { type Archive, type Courier, parsed, type Site, Trouble } from "./site";

interface SiteGame {
  url?: string;
  end_time?: number;
  pgn?: string;
}

async function listAt<Item>(courier: Courier, address: string, key: string): Promise<Item[]> {
  let text = "";
  await courier.get(address, "application/json", (more) => {
    text += more;
  });
  const list = parsed<Record<string, Item[]>>(text)[key];
  if (!Array.isArray(list)) {
    throw new Trouble("garbled");
  }
  return list;
}

/** The moves are three quarters of a game's size, and no rating needs them. */
function withoutMoves(game: SiteGame): object {
  const pgn = game.pgn?.split("\n\n", 1)[0];
  return { ...game, pgn, tcn: undefined, fen: undefined };
}

function archiveOf(name: string, since: number): Archive {
  const base = `https://api.chess.com/pub/player/${encodeURIComponent(name.toLowerCase())}/games`;
  /** As "2025/03", the oldest first: those still to fetch, backwards and forwards. */
  let earlier: string[] | undefined;
  let later: string[] = [];
  let latest = new Date(since).toISOString().slice(0, 7).replace("-", "/");

  /** Only the month is taken from each address, so no reply can send the page elsewhere. */
  async function months(courier: Courier): Promise<string[]> {
    const addresses = await listAt<string>(courier, `${base}/archives`, "archives");
    const found = addresses.flatMap((address) => /\d{4}\/\d\d$/.exec(address) ?? []);
    if (found.length < addresses.length) {
      throw new Trouble("garbled");
    }
    return found.sort();
  }

  async function fetchMonth(courier: Courier, month: string | undefined): Promise<void> {
    if (!month) {
      return;
    }
    try {
      for (const game of await listAt<SiteGame>(courier, `${base}/${month}`, "games")) {
        const json = JSON.stringify(withoutMoves(game));
        courier.deliver({ id: game.url ?? json, time: 1000 * (game.end_time ?? 0), json });
      }
    } catch (cause) {
      if (!(cause instanceof Trouble && cause.kind === "unknown")) {
        throw cause;
      }
      courier.miss(month.replace("/", "-"));
    }
    latest = month > latest ? month : latest;
  }

  // A month leaves its list only once it has arrived, so that a failed one is tried again.
  return {
    async older(courier) {
      earlier ??= await months(courier);
      await fetchMonth(courier, earlier.at(-1));
      earlier.pop();
      return earlier.length > 0;
    },
    async newer(courier) {
      later = later.length > 0 ? later : (await months(courier)).filter((month) => month >= latest);
      await fetchMonth(courier, later[0]);
      later.shift();
      return later.length > 0;
    },
  };
}

export const chesscom: Site = {
  title: "Chess.com",
  profile: /^(?:https?:\/\/)?(?:\w+\.)?chess\.com\/(?:[\w-]+\/)?member\/([^/?#]+)/i,
  archiveOf,
  fileOf: (games) => `{"games":[\n${games.join(",\n")}\n]}\n`,
  ending: "json",
};
