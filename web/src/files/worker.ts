// Reads and rates files off the main thread, with a copy of the library of its own.

import { Core, faultOf } from "kfactor/core";
import { type Host, openGames, openPlayers } from "kfactor/files/opening";
import { Refusal, refusal } from "kfactor/files/refusal";
import { filesOf } from "kfactor/files/source";
import type { Errand, FromWorker, Job, ToWorker } from "./protocol";

const post = (message: FromWorker): void => postMessage(message);

let host: Host;
let arrived: (fetched: unknown) => void;
let errands: Promise<unknown> = Promise.resolve();
/** The keys of the sources that the library holds. */
let open: { games?: string[]; players?: string } = {};

/** One errand at a time, so that each answer finds its question. */
function send(errand: Errand): Promise<unknown> {
  errands = errands.then(
    () =>
      new Promise((resolve) => {
        arrived = resolve;
        post({ errand });
      }),
  );
  return errands;
}

const bytesOf: Host["bytesOf"] = ({ key, name, blob }) => ({
  size: blob.size,
  async read(start, end) {
    const buffer = await send({ key, start, end });
    if (!buffer) {
      throw refusal(name, "The file has changed or moved since it was opened.", "Open it again.");
    }
    return new Uint8Array(buffer as ArrayBuffer);
  },
});

async function run({ command, options, source, players, parts }: Job): Promise<object> {
  const { core } = host;
  if (players && open.players !== players.key) {
    await openPlayers(players, host);
    open.players = players.key;
  }
  const { where }: { where?: unknown } = options;
  const files = filesOf(source);
  const keys = files.map(({ key }) => JSON.stringify([key, where]));
  // Where files have only been added, the earlier ones are not read again.
  const kept = open.games?.every((key, index) => key === keys[index]) ? open.games.length : 0;
  for (const file of files.slice(kept)) {
    await openGames(file, host, { where, add: file !== files[0] });
  }
  open.games = keys;
  const extras = { parts, file: true, players: players !== undefined };
  return core.send(core.request(command, options, extras)) as object;
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    host = {
      core: new Core(data.module),
      progress: (progress) => post({ progress }),
      parseHtml: (html) => send({ html }) as ReturnType<Host["parseHtml"]>,
      bytesOf,
    };
    let told = 0;
    host.core.onProgress = (share) => {
      if (share !== told) {
        told = share;
        host.progress(share);
      }
    };
  } else if ("fetched" in data) {
    arrived(data.fetched);
  } else {
    try {
      post({ reply: await run(data.job) });
    } catch (cause) {
      open = {};
      post({ reply: { errors: cause instanceof Refusal ? cause.errors : [faultOf(cause)] } });
    }
  }
};
