import type { Core } from "kfactor/core";
import type { Failure, Option, System, Values } from "kfactor/messages";
import type { Store } from "../people/store";
import type { Keeping } from "../people/use-keeping";
import type { Correction } from "../reading/correction";
import type { Changes } from "./fields";
import type { Fetching } from "./use-fetching";
import type { Files } from "./use-files";
import type { GoogleSheet } from "./use-google-sheet";
import type { Page } from "./use-page";

/** What every view is given. */
export interface ViewProps {
  core: Core;
  files: Files;
  fetching: Fetching;
  sheet: GoogleSheet;
  store: Store;
  keeping: Keeping;
  page: Page;
  values: Values;
  change(changes: Changes): void;
  /** With `carry`, the settings that both systems take come along. */
  chooseSystem(name: string, carry?: boolean): void;
}

/** A view's fields, with what the library found wrong in them. */
export interface Form extends ViewProps {
  command: string;
  system: System;
  errors: Failure[];
  /** What is left empty comes from a file. */
  fromFile?: boolean;
  /** If that file is a table. */
  correction?: Correction;
}

/** The view whose file and fields a command uses. */
export const viewOf = (command: string): string => (command === "fit" ? "ladder" : command);

export function systemNamed(core: Core, name: string | undefined): System {
  const { systems } = core.catalogue;
  return systems.find((system) => system.name === name) ?? (systems[0] as System);
}

/** The options that the command takes under the system. */
export function optionsFor(core: Core, command: string, system: System): Option[] {
  return core.catalogue.options
    .filter((option) => option.commands.includes(command))
    .filter((option) => !option.depends_on_system || system.inputs.includes(option.name))
    .map((option) => (option.name === "speed" ? { ...option, choices: system.speeds } : option));
}

/** The values to send: those in force. */
export function requestOf(options: Option[], values: Values): Values {
  const request: Values = {};
  for (const { name, kind, choices } of options) {
    const value = values[name] ?? "";
    if (value.trim() !== "" && (kind !== "choice" || choices.includes(value))) {
      request[name] = kind === "flag" ? "on" : value;
    }
  }
  return request;
}
