import type { Pool, PoolStart } from "./api.js";
import { cellsOf, misuse, namesOf, optionsOf, sourceOf } from "./arguments";
import { Core } from "./core";
import { tableIn } from "./files/opening";
import { replyTo, reportOf } from "./report";

const name = "`players`";

/** A pool starts at once, so this takes only what can be read without waiting. */
function tableOf(core: Core, players: unknown): object {
  if (Array.isArray(players)) {
    return { sheets: (sourceOf("players", players) as { sheets?: unknown }).sheets };
  }
  const text = ArrayBuffer.isView(players) ? new TextDecoder().decode(players) : players;
  if (typeof text !== "string" || !/[\r\n]/.test(text) || text.includes("\uFFFD")) {
    throw misuse(
      "players",
      "This is not the text of a list in UTF-8.",
      "Read the file first, and give its text or an array of rows.",
    );
  }
  return tableIn(core, name, text.replace(/^\uFEFF/, ""));
}

/** Each pool has a copy of the library, whose memory is given back with it. */
export function startPool(module: WebAssembly.Module, { players, ...options }: PoolStart): Pool {
  const core = new Core(module);
  const hasPlayers = players !== undefined && players !== null && players.length !== 0;
  if (hasPlayers) {
    replyTo(core, { command: "open_players", name, ...tableOf(core, players) });
  }
  replyTo(core, { ...core.request("pool", optionsOf(options)), players: hasPlayers });
  return {
    record: (game) => replyTo(core, { command: "record", game: cellsOf(game) }),
    expected: (one, other) =>
      replyTo<{ expected: number }>(core, {
        command: "expected",
        sides: [namesOf(one), namesOf(other)],
      }).expected,
    list: (listing = {}) =>
      reportOf(core, "list", core.request("list", optionsOf(listing))) as ReturnType<Pool["list"]>,
    save: () => replyTo<{ csv: string }>(core, { command: "save" }).csv,
  };
}
