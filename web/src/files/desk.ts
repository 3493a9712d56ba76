import { faultOf } from "kfactor/core";
import { nodesOf } from "kfactor/files/html";
import { refusal } from "kfactor/files/refusal";
import { filesOf } from "kfactor/files/source";
import type { Reply } from "kfactor/messages";
import type { Errand, FromWorker, Job, ToWorker } from "./protocol";
import FileWorker from "./worker?worker&inline";

/** The reply to every job that the user's Cancel ended. */
export const cancelled = {
  errors: refusal("", "The reading was cancelled.", "Change a setting to start again.").errors,
};

const mostRemembered = 6;

function runErrand(errand: Errand, { source, players }: Job) {
  if ("html" in errand) {
    // A parsed document is inert: it runs no script and loads nothing.
    return nodesOf(new DOMParser().parseFromString(errand.html, "text/html").documentElement);
  }
  const file = filesOf(source).find(({ key }) => key === errand.key) ?? players;
  return file && "blob" in file
    ? file.blob
        .slice(errand.start, errand.end)
        .arrayBuffer()
        .catch(() => undefined)
    : undefined;
}

/** The main thread's side of the worker: one job at a time, in turn. */
export class Desk {
  /** Hears the share done of the running job, and undefined when it ends. */
  onProgress: (share: number | undefined) => void = () => {};
  private readonly module: WebAssembly.Module;
  /** So that going back to a view, or to the file before a cancelled one, reads nothing again. */
  private readonly remembered = new Map<string, object>();
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private cancels = 0;
  private finish: (reply: object) => void = () => {};

  constructor(module: WebAssembly.Module) {
    this.module = module;
  }

  /** A job that is no longer wanted when its turn comes is passed over, and answers nothing. */
  async run<Answer>(job: Job, wanted: () => boolean = () => true): Promise<Reply<Answer>> {
    const key = JSON.stringify({ ...job, source: job.source.key, players: job.players?.key });
    const reply = this.remembered.get(key) ?? (await this.enqueue(job, wanted));
    this.remembered.delete(key);
    if ("view" in reply || "brief" in reply) {
      this.remembered.set(key, reply);
    }
    for (const oldest of [...this.remembered.keys()].slice(0, -mostRemembered)) {
      this.remembered.delete(oldest);
    }
    return reply as Reply<Answer>;
  }

  /** Ends the running job, and those that wait. */
  cancel(): void {
    this.cancels += 1;
    this.giveUp(cancelled);
  }

  private enqueue(job: Job, wanted: () => boolean): Promise<object> {
    const { cancels } = this;
    const reply = this.queue.then(() => {
      if (cancels !== this.cancels) {
        return cancelled;
      }
      return wanted() ? this.start(job) : {};
    });
    this.queue = reply;
    return reply;
  }

  private giveUp(reply: object): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish(reply);
  }

  private start(job: Job): Promise<object> {
    return new Promise((resolve) => {
      this.finish = (reply) => {
        this.onProgress(undefined);
        resolve(reply);
      };
      this.onProgress(0);
      try {
        this.worker ??= this.hire();
        const { worker } = this;
        worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data, worker, job);
        worker.postMessage({ job } satisfies ToWorker);
      } catch (cause) {
        this.giveUp({ errors: [faultOf(cause)] });
      }
    });
  }

  private hire(): Worker {
    const worker = new FileWorker();
    worker.onerror = ({ message }) => this.giveUp({ errors: [faultOf(message)] });
    worker.postMessage({ module: this.module } satisfies ToWorker);
    return worker;
  }

  private async hear(message: FromWorker, worker: Worker, job: Job): Promise<void> {
    if ("progress" in message) {
      this.onProgress(message.progress);
    } else if ("errand" in message) {
      const fetched = await runErrand(message.errand, job);
      worker.postMessage(
        { fetched } satisfies ToWorker,
        fetched instanceof ArrayBuffer ? [fetched] : [],
      );
    } else {
      this.finish(message.reply);
    }
  }
}
