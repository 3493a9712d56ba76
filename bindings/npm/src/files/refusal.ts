import type { Core } from "../core";
import type { Failure } from "../messages";

/** Input that cannot be read, as opposed to a fault. */
export class Refusal extends Error {
  readonly errors: Failure[];

  constructor(errors: Failure[]) {
    super(errors[0]?.message);
    this.errors = errors;
  }
}

export function refusal(place: string, message: string, remedy: string): Refusal {
  return new Refusal([{ option: "", item: 0, place, message, remedy }]);
}

/** Sends a message, and throws if the reply is an error. */
export function demand(core: Core, message: object): object {
  const reply = core.send(message) as { errors?: Failure[] };
  if (reply.errors) {
    throw new Refusal(reply.errors);
  }
  return reply;
}
