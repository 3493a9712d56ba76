import { type Archive, type Courier, parsed, type Site, Trouble } from "./site";

/** Lichess sends 20 games a second. So the first pages are short, and soon shown. */
const pageSize = (games: number) => Math.min(Math.max(games, 100), 1000);

function archiveOf(name: string, since: number): Archive {
  let games = 0;
  let oldest = Number.POSITIVE_INFINITY;
  let newest = since;

  /** Only a page with nothing new is the last: a short one may have been cut between two lines. */
  async function page(courier: Courier, range: string): Promise<boolean> {
    const before = games;
    const take = (json: string) => {
      const { id, createdAt: time } = parsed<{ id: string; createdAt: number }>(json);
      if (typeof id !== "string" || typeof time !== "number") {
        throw new Trouble("garbled");
      }
      games += Number(courier.deliver({ id, time, json }));
      oldest = Math.min(oldest, time);
      newest = Math.max(newest, time);
    };
    let rest = "";
    const read = (text: string) => {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      lines.filter((line) => line.trim() !== "").forEach(take);
    };
    await courier.get(
      `https://lichess.org/api/games/user/${encodeURIComponent(name)}?moves=false&opening=true&max=${pageSize(games)}${range}`,
      "application/x-ndjson",
      read,
    );
    read("\n");
    return games > before;
  }

  // Pages overlap by a millisecond, since two games may begin in the same one.
  return {
    older: (courier) => page(courier, games > 0 ? `&until=${oldest + 1}` : ""),
    newer: (courier) => page(courier, `&since=${newest - 1}&sort=dateAsc`),
  };
}

export const lichess: Site = {
  title: "Lichess",
  profile: /^(?:https?:\/\/)?(?:\w+\.)?lichess\.org\/@\/([^/?#]+)/i,
  archiveOf,
  fileOf: (games) => `${games.join("\n")}\n`,
  ending: "ndjson",
};
