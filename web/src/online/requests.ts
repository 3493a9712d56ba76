// Every request that the page makes. They go one at a time, as the chess sites ask.

import { Trouble } from "./site";

const pauseLength = 60_000;
const mostPauses = 3;
const longestSilence = 30_000;

export interface Request {
  address: string;
  accept: string;
  cache?: RequestCache;
  signal: AbortSignal;
  /** Whether a reply is to be read at all. */
  isGenuine?(reply: Response): boolean;
  read(text: string): void;
  /** Hears the seconds left of a pause, down to 0. */
  onPause(seconds: number): void;
}

let queue: Promise<unknown> = Promise.resolve();
/** By host. A pause outlasts the request that met it, so Cancel is no way round. */
const pausedUntil = new Map<string, number>();

function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      signal.removeEventListener("abort", wake);
      resolve();
    };
    signal.addEventListener("abort", wake);
    setTimeout(wake, milliseconds);
  });
}

async function sitOutPause(host: string, { signal, onPause }: Request): Promise<void> {
  const left = () => (pausedUntil.get(host) ?? 0) - Date.now();
  while (left() > 0 && !signal.aborted) {
    onPause(Math.ceil(left() / 1000));
    await sleep(Math.min(left(), 1000), signal);
  }
  onPause(0);
  signal.throwIfAborted();
}

/** Gives the reply's status, and reads its text if that is 200. */
async function attempt(request: Request): Promise<number> {
  const { address, accept, cache, signal, isGenuine, read } = request;
  const connection = new AbortController();
  signal.addEventListener("abort", () => connection.abort(), { signal: connection.signal });
  async function step<Value>(work: Promise<Value>, failure: Trouble["kind"]): Promise<Value> {
    const timer = setTimeout(() => connection.abort(), longestSilence);
    try {
      return await work;
    } catch {
      throw new Trouble(connection.signal.aborted ? "stalled" : failure);
    } finally {
      clearTimeout(timer);
    }
  }
  try {
    const reply = await step(
      fetch(address, {
        headers: { accept }, // any other header would make the browser ask leave first
        cache,
        credentials: "omit",
        referrerPolicy: "no-referrer",
        signal: connection.signal,
      }),
      "unreachable",
    );
    const { status, body } = reply;
    if (status === 200 && isGenuine?.(reply) === false) {
      throw new Trouble("garbled");
    }
    const reader = status === 200 && body?.pipeThrough(new TextDecoderStream()).getReader();
    while (reader) {
      const { done, value } = await step(reader.read(), "cut");
      if (done) {
        break;
      }
      read(value);
    }
    return status;
  } finally {
    connection.abort();
  }
}

async function persist(request: Request): Promise<void> {
  const { host } = new URL(request.address);
  for (let pauses = 0; pauses <= mostPauses; pauses++) {
    await sitOutPause(host, request);
    const status = await attempt(request);
    if (status === 200) {
      return;
    }
    if (status !== 429) {
      throw new Trouble(status === 404 || status === 410 ? "unknown" : "refused", status);
    }
    pausedUntil.set(host, Date.now() + pauseLength);
  }
  throw new Trouble("throttled");
}

export function inTurn(request: Request): Promise<void> {
  const done = queue.then(() => persist(request));
  queue = done.catch(() => {});
  return done;
}
