import { useState } from "preact/hooks";
import { type Account, accountIn, sites, titleOf } from "../online/account";
import type { Download } from "../online/download";
import type { Fetching } from "../state/use-fetching";
import { download as save } from "./export";
import { once } from "./once";

const countOf = ({ count, account }: Download) =>
  `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"} of ${titleOf(account)}`;

function Running({
  download,
  pause,
  cancel,
}: {
  download: Download;
  pause: number;
  cancel(): void;
}) {
  return (
    <>
      <p class="hint">
        {pause > 0
          ? `${sites[download.account.site].title} asks for a pause. Going on in ${pause} s.`
          : `${countOf(download)} so far…`}
      </p>
      <div class="actions">
        <progress aria-label="Fetching games" />
        <button type="button" aria-label="Cancel fetching" onClick={once(cancel)}>
          Cancel
        </button>
      </div>
    </>
  );
}

function Offers({ download, fetching }: { download: Download; fetching: Fetching }) {
  const offer = (label: string, act: () => void) => (
    <button key={label} type="button" onClick={once(act)}>
      {label}
    </button>
  );
  return (
    <div class="actions">
      {!fetching.isShown && offer("Show them", fetching.show)}
      {fetching.isShown &&
        !download.isComplete && [
          offer("Fetch more", () => fetching.goOn("more")),
          offer("Fetch all", () => fetching.goOn("all")),
        ]}
      {offer("Save the games", () => {
        const { name, text } = download.file();
        save(name, text);
      })}
    </div>
  );
}

function summaryOf(download: Download): string {
  const missing = [...download.missing].join(", ");
  const rest = download.isComplete ? "There are no older ones." : "There may be older ones.";
  return `${countOf(download)}. ${rest}${missing && ` The site does not give those of ${missing}.`}`;
}

const notAName =
  "Type a user name, which has only letters, digits, - and _, or paste the address of a profile.";

/** Asks for a user name, and tells how the fetching of its games goes. */
export function AccountPanel({ fetching }: { fetching: Fetching }) {
  const { held, running, trouble } = fetching;
  const [typed, setTyped] = useState<Account>(
    (running ?? held)?.download.account ?? { site: "lichess", name: "" },
  );
  const [isWrong, setWrong] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const account = accountIn(typed.name, typed.site);
    setWrong(!account);
    if (account) {
      setTyped(account);
      fetching.start(account);
    }
  };
  return (
    <div class="wide account">
      <form onSubmit={submit}>
        <label class="field">
          <span>User name</span>
          <input
            type="text"
            value={typed.name}
            aria-invalid={isWrong}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => setTyped({ ...typed, name: currentTarget.value })}
          />
        </label>
        <label class="field">
          <span>Site</span>
          <select
            aria-label="Site"
            value={typed.site}
            onChange={({ currentTarget }) =>
              setTyped({ ...typed, site: currentTarget.value as Account["site"] })
            }
          >
            {Object.entries(sites).map(([site, { title }]) => (
              <option key={site} value={site}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" disabled={running !== undefined}>
          Fetch games
        </button>
      </form>
      {(isWrong || trouble) && (
        <p class="error" role="alert">
          {isWrong ? notAName : trouble}
        </p>
      )}
      <p class="hint" aria-live="polite">
        {!running &&
          (held ? summaryOf(held.download) : "Only the name is sent, and only to that site.")}
      </p>
      {running && <Running {...running} cancel={fetching.cancel} />}
      {!running && held && <Offers download={held.download} fetching={fetching} />}
    </div>
  );
}
