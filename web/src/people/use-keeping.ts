import type { Core } from "kfactor/core";
import type { Source } from "kfactor/files/source";
import type { Values } from "kfactor/messages";
import type { View } from "kfactor/view";
import { useState } from "preact/hooks";
import type { Desk } from "../files/desk";
import type { Job } from "../files/protocol";
import { describeWithPlace, spell } from "../report/phrases";
import type { Page } from "../state/use-page";
import { backupIn, restorationOf } from "./backup";
import type { Entry } from "./games";
import { type Arrival, arrivalOf } from "./keeping";
import type { Patch, Store } from "./store";

interface Outcome {
  said: string;
  warnings?: string[];
  rivals?: Patch;
}

export interface Keeping {
  /** Of the last file, for as long as it has not been undone. */
  outcome?: Outcome;
  /** Restores a backup, or adds what History reads in any other file. False if it could not. */
  keep(source: Source, options: Values, more?: Pick<Job, "players"> & { chosen?: string }): Promise<boolean>;
  settle(takeRivals: boolean): void;
}

export function useKeeping(core: Core, store: Store, desk: Desk, page: Page): Keeping {
  const [outcome, setOutcome] = useState<Outcome>();
  const apply = (patch: Patch) => store.apply(patch, "import", () => setOutcome(undefined));

  const keep: Keeping["keep"] = async (source, options, { players, chosen } = {}) => {
    const backup = await backupIn(source);
    const reply = backup
      ? undefined
      : await desk.run<{ entries: Entry[]; notes: View["notes"] }>({
          command: "log",
          options,
          source,
          players,
        });
    const [error] = reply?.errors ?? [];
    const usual = page.person ?? page.usualPerson();
    let arrival: Arrival | string = error ? describeWithPlace(error, core) : "";
    if (!error) {
      arrival = backup
        ? restorationOf(backup, store, core)
        : arrivalOf(reply?.entries ?? [], { usual, chosen }, store, core);
    }
    if (typeof arrival === "string") {
      setOutcome({ said: `Nothing imported. ${arrival}` });
      return false;
    }
    apply(arrival.patch);
    void navigator.storage?.persist?.().catch(() => false);
    const notes = reply?.notes?.filter(({ warning }) => warning) ?? [];
    setOutcome({
      said: `Games added: ${arrival.added}. Already in the log: ${arrival.known}.`,
      warnings: notes.map(({ phrase }) => spell(phrase, core)),
      rivals: arrival.rivals,
    });
    if (page.person !== undefined) {
      page.choosePerson(arrival.people.length === 1 ? arrival.people[0] : undefined);
    }
    return true;
  };
  const settle = (takeRivals: boolean) => {
    apply(takeRivals ? (outcome?.rivals ?? {}) : {});
    setOutcome({ said: takeRivals ? "Updated from the file." : "Your own versions are kept." });
  };
  return { outcome, keep, settle };
}
