// The ways into a club from Ladder: open one, start one, or make one of the open file.

import { useState } from "preact/hooks";
import { FilePicker } from "../components/file-panel";
import { Fold } from "../components/fold";
import { once } from "../components/once";
import type { Job } from "../files/protocol";
import type { ViewProps } from "../state/form";
import { askToKeep, founding, newId } from "./changes";
import { clubFrom } from "./from-file";
import { tidy } from "./log";
import { clubIds, nameOfClub } from "./model";
import { ClubBackup } from "./settings";

const focus = (input: HTMLInputElement | null) => input?.select();

interface NamingProps {
  usual: string;
  /** Gives what went wrong, if anything. */
  found(name: string): Promise<string> | undefined;
  cancel(): void;
  children?: string;
}

function Naming({ usual, found, cancel, children }: NamingProps) {
  const [name, setName] = useState(usual);
  const [state, setState] = useState({ isBusy: false, refusal: "" });
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!state.isBusy) {
      setState({ isBusy: true, refusal: "" });
      setState({ isBusy: false, refusal: (await found(tidy(name) || usual)) ?? "" });
    }
  };
  return (
    <form class="card naming" onSubmit={submit}>
      <label class="field">
        <span>Name of the club</span>
        <span class="control">
          <input
            ref={focus}
            type="text"
            autocomplete="off"
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </span>
      </label>
      {children && <p class="reason line">{children}</p>}
      <div class="actions">
        <button type="submit" class="primary" aria-disabled={state.isBusy} onClick={once(() => {})}>
          Start
        </button>
        <button type="button" onClick={once(cancel)}>
          Cancel
        </button>
      </div>
      {state.refusal && (
        <p class="error" role="alert">
          {state.refusal}
        </p>
      )}
    </form>
  );
}

function unusedName({ store }: ViewProps, wanted: string): string {
  const taken = clubIds(store).map((id) => nameOfClub(store, id));
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) {
    name = `${wanted} ${count}`;
  }
  return name;
}

/** Ladder without a file. */
export function Clubs(props: ViewProps) {
  const { store, page, files, keeping } = props;
  const [isNaming, setNaming] = useState(false);
  const ids = clubIds(store);
  const found = (name: string) => {
    const id = newId();
    store.apply(founding(id, { "@name": unusedName(props, name) }));
    askToKeep();
    page.showClub({ id });
    return undefined;
  };
  if (isNaming) {
    return (
      <Naming usual={unusedName(props, "Our club")} found={found} cancel={() => setNaming(false)} />
    );
  }
  return (
    <section class="card clubs" aria-label="Clubs">
      {ids.length > 0 && (
        <ul class="entries">
          {ids.map((id) => (
            <li key={id}>
              <button type="button" onClick={once(() => page.showClub({ id }))}>
                {nameOfClub(store, id)}
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="actions">
        <button type="button" class="primary" onClick={once(() => setNaming(true))}>
          Start a club
        </button>
        <FilePicker label="Open a file" take={files.open} />
      </div>
      <Fold title="Backup" wanted={keeping.outcome !== undefined}>
        <div>
          <ClubBackup {...props} />
        </div>
      </Fold>
    </section>
  );
}

export function MakeClub({ job, ...props }: ViewProps & { job: Job }) {
  const [isNaming, setNaming] = useState(false);
  const found = async (name: string) => {
    const made = await clubFrom(job, unusedName(props, name), props);
    if ("refusal" in made) {
      return made.refusal;
    }
    askToKeep();
    props.files.close("ladder");
    props.page.showClub(made);
    return "";
  };
  const usual = job.options.heading || /^(.+)\.\w+$/.exec(job.source.name)?.[1] || "Our club";
  return isNaming ? (
    <Naming usual={usual} found={found} cancel={() => setNaming(false)}>
      The club takes the games that count here, with their days, players and places, and the
      starting ratings and settings. The file’s other columns stay behind, so keep it.
    </Naming>
  ) : (
    <button type="button" onClick={once(() => setNaming(true))}>
      Make this a club
    </button>
  );
}
