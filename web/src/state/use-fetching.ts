import { filesOf, type OneFile } from "kfactor/files/source";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sourceOf, together } from "../files/protocol";
import { type Account, isSameAccount, titleOf } from "../online/account";
import { Download, type Reach } from "../online/download";
import type { Keeping } from "../people/use-keeping";
import type { Files } from "./use-files";

/** The last download that brought games, with each of its pages as a file. */
interface Held {
  download: Download;
  pages: OneFile[];
}

interface State {
  held?: Held;
  running?: { download: Download; pause: number };
  trouble?: string;
}

export interface Fetching extends State {
  /** History shows all that is held, perhaps with other files. */
  isShown: boolean;
  /** For the account that is shown, this adds the games played since. */
  start(account: Account): void;
  /** Adds to a person's log the games played since `last`, the day of the latest that it has. */
  refresh(account: Account, last: number, person: string): void;
  goOn(reach: Reach): void;
  show(): void;
  cancel(): void;
}

/** Lichess lists a game under the time that it began, which may be days before it ended. */
const overlap = 3 * 86_400_000;

/** Fetches an account's games into History. It goes on while another view is shown. */
export function useFetching(files: Files, keeping: Keeping): Fetching {
  const [state, setState] = useState<State>({});
  const update = (changes: State) => setState((old) => ({ ...old, ...changes }));
  const job = useRef<{ stop: AbortController; isReplaced: boolean }>(undefined);
  const { held } = state;
  const shown = files.sources.history;
  const open = useRef<OneFile[]>([]);
  open.current = shown ? filesOf(shown) : [];
  const isShown = held?.pages.every((page) => open.current.includes(page)) ?? false;

  // Games that are still on their way must not push aside a file that the user has since opened.
  useLayoutEffect(() => {
    if (job.current && !isShown) {
      job.current.isReplaced = true;
      job.current.stop.abort();
    }
  }, [shown]);

  const show = ({ download: { account }, pages }: Held) =>
    files.replace("history", together(pages, titleOf(account)), { player: account.name });

  async function run(download: Download, reach: Reach): Promise<void> {
    if (job.current) {
      return;
    }
    const own = { stop: new AbortController(), isReplaced: false };
    job.current = own;
    const title = titleOf(download.account);
    let pages = held?.download === download ? held.pages : [];
    update({ running: { download, pause: 0 }, trouble: undefined });
    const trouble = await download.fetch(reach, {
      signal: own.stop.signal,
      onProgress: (pause) => update({ running: { download, pause } }),
      onPage: (file) => {
        const page = sourceOf(title, file, "utf-8");
        pages = [...pages, page];
        update({ held: { download, pages } });
        if (own.isReplaced) {
          return;
        }
        const all = [...open.current, page];
        pages.length === 1
          ? show({ download, pages })
          : files.keep("history", together(all, all.length === pages.length ? title : undefined));
      },
    });
    job.current = undefined;
    update({ running: undefined, trouble });
  }

  async function refresh(account: Account, last: number, chosen: string): Promise<void> {
    if (job.current) {
      return;
    }
    job.current = { stop: new AbortController(), isReplaced: false };
    const download = new Download(account, Math.max(last - overlap, 1));
    update({ running: { download, pause: 0 }, trouble: undefined });
    const trouble = await download.fetch("newer", {
      signal: job.current.stop.signal,
      onProgress: (pause) => update({ running: { download, pause } }),
      onPage: () => {},
    });
    // The oldest come first, so what has arrived before a failure leaves no gap.
    if (download.count > 0) {
      const games = sourceOf(titleOf(account), new Blob([download.file().text]), "utf-8");
      await keeping.keep(games, { player: account.name }, { chosen });
    }
    job.current = undefined;
    update({ running: undefined, trouble });
  }

  return {
    ...state,
    refresh: (...wanted) => void refresh(...wanted),
    isShown,
    start: (account) =>
      void (held && isShown && isSameAccount(account, held.download.account)
        ? run(held.download, "newer")
        : run(new Download(account), "more")),
    goOn: (reach) => void (held && run(held.download, reach)),
    show: () => held && show(held),
    cancel: () => job.current?.stop.abort(),
  };
}
