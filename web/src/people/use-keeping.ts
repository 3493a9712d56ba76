import type { Core } from "kfactor/core";
import type { Source } from "kfactor/files/source";
import type { Values } from "kfactor/messages";
import type { View } from "kfactor/view";
import { useState } from "preact/hooks";
import type { Desk } from "../files/desk";
import type { Job } from "../files/protocol";
import { describeWithPlace, spell } from "../report/phrases";
import type { Page } from "../state/use-page";
import { backupIn, isReport, restorationOf } from "./backup";
import type { Entry } from "./games";
import { type Arrival, arrivalOf } from "./keeping";
import type { Patch, Store } from "./store";

type Read = Arrival & { notes?: View["notes"] };

interface Outcome {
  said: string;
  warnings?: string[];
  rivals?: Patch;
}

export interface Keeping {
  /** Of the last file, for as long as it has not been undone. */
  outcome?: Outcome;
  /** Restores a backup, or adds what History reads in any other file. False if it could not. */
  keep(
    source: Source,
    options: Values,
    more?: Pick<Job, "players"> & { chosen?: string },
  ): Promise<boolean>;
  settle(takeRivals: boolean): void;
}

export function useKeeping(core: Core, store: Store, desk: Desk, page: Page): Keeping {
  const [outcome, setOutcome] = useState<Outcome>();
  const apply = (patch: Patch) => store.apply(patch, "import", () => setOutcome(undefined));

  const read = async (job: Job, chosen?: string): Promise<Read | string> => {
    const backup = await backupIn(job.source);
    if (backup) {
      return restorationOf(backup, store, core);
    }
    if (await isReport(job.source)) {
      return "This is a report, not a backup. A backup’s name begins with “kfactor-backup”.";
    }
    const {
      entries = [],
      notes,
      errors: [error] = [],
    } = await desk.run<Pick<Read, "notes"> & { entries: Entry[] }>(job);
    const usual = page.person ?? page.usualPerson();
    return error
      ? describeWithPlace(error, core)
      : { ...arrivalOf(entries, { usual, chosen }, store, core), notes };
  };

  const keep: Keeping["keep"] = async (source, options, { players, chosen } = {}) => {
    const arrival = await read({ command: "log", options, source, players }, chosen);
    if (typeof arrival === "string") {
      setOutcome({ said: `Nothing imported. ${arrival}` });
      return false;
    }
    apply(arrival.patch);
    void navigator.storage?.persist?.().catch(() => false);
    const notes = arrival.notes?.filter(({ warning }) => warning) ?? [];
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
