import type { Core } from "../core/core";
import type { Failure, Option, System, Values } from "../core/messages";
import type { Log } from "../log/use-log";
import type { Files } from "./use-files";
import type { Changes } from "./use-link";

/** What every view is given. */
export interface ViewProps {
  core: Core;
  files: Files;
  log: Log;
  values: Values;
  change(changes: Changes, view?: string): void;
}

/** A view's fields, with what the library found wrong in them. */
export interface Form extends ViewProps {
  command: string;
  system: System;
  errors: Failure[];
  /** What is left empty comes from a file. */
  fromFile?: boolean;
}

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

/** The values to send. Those of other systems stay in the link, for when the user goes back. */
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
