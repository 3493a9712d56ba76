import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fetchedSheet } from "../files/protocol";
import { fetchSheet } from "../online/google-sheet";
import type { Store } from "../people/store";
import type { Files } from "./use-files";
import type { Page } from "./use-page";

interface State {
  /** The seconds left of a pause, while a sheet is on its way. */
  running?: { pause: number };
  trouble?: string;
}

export interface GoogleSheet extends State {
  /** The sheet that Ladder's link names. */
  address?: string;
  /** When the list that is shown was fetched. */
  fetched?: Date;
  /** This browser has fetched it before, and so need not ask. */
  isKnown: boolean;
  /** Fetches a sheet, or the same one again. Until it has arrived, the open file stays. */
  open(address: string): void;
  cancel(): void;
}

/** Keeps Ladder's file in step with the sheet that its link names. */
export function useGoogleSheet(page: Page, files: Files, store: Store): GoogleSheet {
  const [state, setState] = useState<State>({});
  const job = useRef<AbortController>(undefined);
  const held = useRef<{ address: string; key: string; time: Date }>(undefined);
  const address = page.fields.ladder?.sheet;
  const source = files.sources.ladder;
  const shown = source && source.key === held.current?.key ? held.current : undefined;
  const isKnown = `sheet ${address}` in store.get("page");
  const now = useRef({ address, files });
  now.current = { address, files };

  const cancel = () => {
    job.current?.abort();
    setState({});
  };

  async function open(wanted: string): Promise<void> {
    job.current?.abort();
    job.current = new AbortController();
    const { signal } = job.current;
    const onPause = (pause: number) => signal.aborted || setState({ running: { pause } });
    onPause(0);
    const reply = await fetchSheet(wanted, { signal, onPause });
    if (signal.aborted) {
      return;
    }
    if (typeof reply === "string") {
      return setState({ trouble: reply });
    }
    const file = fetchedSheet(reply);
    held.current = { address: wanted, key: file.key, time: new Date() };
    store.apply({ page: { [`sheet ${wanted}`]: "on" } });
    setState({});
    if (wanted === now.current.address) {
      now.current.files.keep("ladder", file);
    } else {
      now.current.files.replace("ladder", file, { sheet: wanted });
    }
  }

  // A sheet that is still on its way must not push aside what the user has since opened.
  useLayoutEffect(() => {
    if (source && !shown) {
      cancel();
    }
  }, [source]);

  // Another link has been followed, or the sheet has been closed.
  useLayoutEffect(() => {
    if (shown?.address === address) {
      return address ? undefined : cancel();
    }
    cancel();
    files.keep("ladder", undefined);
    files.keep("ladder.players", undefined);
    if (address && isKnown) {
      void open(address);
    }
  }, [address]);

  return {
    ...state,
    address,
    fetched: shown?.time,
    isKnown,
    open: (wanted) => void open(wanted),
    cancel,
  };
}
