import type { Kfactor, PoolReading } from "./api.js";
import { errorOf, misuse, optionsOf, sourceOf, sourcesOf } from "./arguments";
import { Core } from "./core";
import { type Host, openGames, openPlayers } from "./files/opening";
import { parsedHtml } from "./files/parsed-html";
import { Refusal } from "./files/refusal";
import { compileModule } from "./module";
import { startPool } from "./pool";
import { reportOf } from "./report";

export type * from "./api.js";
export { type ErrorCode, KfactorError } from "./error.js";
export type * from "./options.js";
export type * from "./reports.js";

function hostOf(core: Core): Host {
  return {
    core,
    progress: () => {},
    parseHtml: async (html) => parsedHtml(html),
    bytesOf: ({ blob }) => ({
      size: blob.size,
      read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
    }),
  };
}

/** Each file gets a copy of the library, so that calls may overlap and memory is given back. */
async function rateFile(
  module: WebAssembly.Module,
  command: string,
  { file, players, encoding, ...options }: Partial<PoolReading>,
): Promise<object> {
  const core = new Core(module);
  const values: { where?: unknown } = optionsOf(options);
  const message = core.request(command, values);
  try {
    if (players !== undefined) {
      await openPlayers(sourceOf("players", players, encoding), hostOf(core));
    }
    const sources = sourcesOf(file, encoding);
    if (sources.length > 1 && command !== "history") {
      throw misuse("file", `${command} takes one file.`, "Join the games, or give just one.");
    }
    for (const [index, source] of sources.entries()) {
      await openGames(source, hostOf(core), { where: values.where, add: index > 0 });
    }
  } catch (cause) {
    throw cause instanceof Refusal && cause.errors[0] ? errorOf(cause.errors[0]) : cause;
  }
  return reportOf(core, command, { ...message, file: true, players: players !== undefined });
}

/** Compiles the library. Do it once, and keep the result. */
export async function load(): Promise<Kfactor> {
  const core = new Core(await compileModule());
  const { jobs, front_end_options } = core.catalogue;
  const takes = (command: string, name: string) =>
    front_end_options.some((option) => option.name === name && option.commands.includes(command));
  const functions = jobs.map(({ name }) => [
    name,
    (given: Partial<PoolReading> = {}) => {
      if (given.players !== undefined && !takes(name, "players")) {
        throw misuse("players", `${name} takes no table of players.`, "Leave it out.");
      }
      const readsFile = takes(name, "file") || (takes(name, "from") && "file" in given);
      return readsFile
        ? rateFile(core.module, name, given)
        : reportOf(core, name, core.request(name, optionsOf(given)));
    },
  ]);
  return { ...Object.fromEntries(functions), pool: (given = {}) => startPool(core.module, given) };
}
