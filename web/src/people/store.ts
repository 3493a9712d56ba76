// Every record that the page keeps. A change names only the fields that it alters, and is applied to
// what is stored at that moment, so that two tabs never undo each other's work.

import type { Values } from "kfactor/messages";
import { areSame, type Changes, differences, withChanges } from "../state/fields";
import { prefix, read, type Survey, storedKeys, survey, upgrade, write } from "./storage";

/** Changes by the key of their record. A record without fields is none. */
export type Patch = Record<string, Changes>;

interface Step {
  action: string;
  records: { key: string; before: Values; after: Values }[];
  time: number;
  /** Puts the page back as it was. */
  back?: () => void;
}

const none: Values = {};
const retryAfter = 3000;
/** Keystrokes in one field that follow so closely are undone together. */
const burst = 1500;

export const clubKinds = ["club", "player", "results"];

/** What is undone apart: "game" for the scratch pad, a club's id, or "" for people and events. */
export function scopeOf(key: string): string {
  const [kind = "", id = ""] = key.split(".");
  return clubKinds.includes(kind) ? id : kind === "game" ? kind : "";
}

const namesIn = ({ records }: Step): string =>
  records.map(({ key, before, after }) => [key, Object.keys(differences(before, after))]).join();

export class Store {
  onChange: () => void = () => {};
  private records = new Map<string, Values>();
  private readonly unsaved = new Map<string, Changes>();
  private readonly damaged = new Set<string>();
  private steps: Step[] = [];
  private state: Survey = survey();
  private failure: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.reload();
    addEventListener("storage", ({ key }) => {
      key?.startsWith(prefix) ? this.refresh(key.slice(prefix.length)) : this.reload();
      this.onChange();
    });
    // A page that comes back from the browser's cache has heard of no changes.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) {
        this.reload();
        this.onChange();
      }
    });
    addEventListener("beforeunload", (event) => this.loss && event.preventDefault());
  }

  /** The same object for as long as the record is the same. */
  get(key: string): Values {
    return this.records.get(key) ?? none;
  }

  has(key: string): boolean {
    return this.records.has(key);
  }

  /** The ids and records of a kind, such as "event". */
  all(kind: string): [string, Values][] {
    return [...this.records]
      .filter(([key]) => key.startsWith(`${kind}.`))
      .map(([key, record]) => [key.slice(kind.length + 1), record]);
  }

  /** What is wrong with the stored data. */
  get fault(): string | undefined {
    const part = "Part of your saved log cannot be read. It is left as it is, and does not count.";
    return this.state.locked ?? (this.damaged.size > 0 ? part : undefined);
  }

  get isBlocked(): boolean {
    return this.state.isBlocked === true;
  }

  /** Why more than a scratch pad is in memory only. */
  get loss(): string | undefined {
    return [...this.unsaved.keys()].some((key) => key.includes(".")) ? this.failure : undefined;
  }

  /** With `action`, such as "removal", the changes can be undone. */
  apply(patch: Patch, action?: string, back?: () => void): void {
    const records = Object.entries(patch)
      .map(([key, changes]) => {
        const before = this.refresh(key);
        return { key, before, after: withChanges(before, changes) };
      })
      .filter(({ before, after }) => !areSame(before, after));
    for (const { key, before, after } of records) {
      this.unsaved.set(key, { ...this.unsaved.get(key), ...differences(before, after) });
      this.hold(key, after);
    }
    const undoable = records.filter(({ key }) => key !== "page");
    if (action && undoable.length > 0) {
      this.remember({ action, records: undoable, time: Date.now(), back });
    }
    this.save();
  }

  /** Adds new records if all of them can be stored now, and otherwise none. */
  applyIfKept(records: Record<string, Values>): boolean {
    this.apply(records);
    const isKept = Object.keys(records).filter((key) => this.unsaved.delete(key)).length === 0;
    if (!isKept) {
      const removals = Object.entries(records).map(([key, one]) => [key, differences(one, none)]);
      this.apply(Object.fromEntries(removals));
    }
    return isKept;
  }

  /** The latest step in the scope that nothing since has built on. */
  undoable(scope: string): { action: string; run(): void } | undefined {
    const step = this.steps.findLast(
      (one) =>
        // History imports a backup, even one of clubs alone.
        (one.records.some(({ key }) => scopeOf(key) === scope) ||
          (scope === "" && one.action === "import")) &&
        this.stands(one),
    );
    const run = ({ records, back }: Step) => {
      this.steps = this.steps.filter((other) => other !== step);
      const reverse = records.map(({ key, before, after }) => [key, differences(after, before)]);
      this.apply(Object.fromEntries(reverse));
      back?.();
    };
    return step && { action: step.action, run: () => run(step) };
  }

  private stands({ records }: Step): boolean {
    return records.every(({ key, before, after }) => {
      const now = this.get(key);
      return before === none
        ? areSame(now, after)
        : Object.keys(differences(before, after)).every((name) => now[name] === after[name]) &&
            (now !== none || Object.keys(after).length === 0);
    });
  }

  private remember(step: Step): void {
    const last = this.steps.at(-1);
    const goesOn =
      last?.action === step.action &&
      step.action.startsWith("change") &&
      step.time - last.time < burst &&
      namesIn(last) === namesIn(step) &&
      last.records.every(({ after }, at) => areSame(after, step.records[at]?.before ?? none));
    if (goesOn) {
      this.steps.pop();
      step.records = step.records.map((one, at) => ({
        ...one,
        before: last.records[at]?.before ?? none,
      }));
    }
    this.steps.push(step);
  }

  private hold(key: string, record: Values): void {
    if (Object.keys(record).length === 0) {
      this.records.delete(key);
    } else if (!areSame(this.get(key), record)) {
      this.records.set(key, record);
    }
  }

  private refresh(key: string): Values {
    let stored = none;
    try {
      stored = this.state.locked ? none : read(key);
      this.damaged.delete(key);
    } catch {
      this.damaged.add(key);
    }
    const base = Object.keys(stored).length > 0 ? stored : (this.state.inherited.get(key) ?? none);
    this.hold(key, withChanges(base, this.unsaved.get(key) ?? {}));
    return this.get(key);
  }

  private reload(): void {
    this.state = survey();
    const stored = this.state.locked ? [] : [...storedKeys(), ...this.state.inherited.keys()];
    for (const key of new Set([...this.records.keys(), ...stored])) {
      this.refresh(key);
    }
    if (this.state.inherited.size > 0) {
      this.save();
    }
  }

  private save(): void {
    clearTimeout(this.timer);
    this.state = survey();
    const keep = "Save a backup, in History or under “Club”, before you close the page.";
    this.failure = this.state.locked && `${this.state.locked} ${keep}`;
    const attempt = (act: () => void): boolean => {
      try {
        act();
        return true;
      } catch (cause) {
        this.failure = `Your log could not be saved (${cause}). The page keeps trying. ${keep}`;
        return false;
      }
    };
    if (!this.state.locked && attempt(() => upgrade(this.state))) {
      this.state = { inherited: new Map() };
      // One that is too large must not hold up the others, such as a removal that makes room.
      for (const [key, changes] of this.unsaved) {
        if (attempt(() => write(key, withChanges(read(key), changes)))) {
          this.unsaved.delete(key);
        }
      }
    }
    if (this.failure && this.unsaved.size > 0) {
      this.timer = setTimeout(() => this.save(), retryAfter);
    }
    this.onChange();
  }
}
