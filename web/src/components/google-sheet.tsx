import { useState } from "preact/hooks";
import { sheetIn } from "../online/google-sheet";
import type { ViewProps } from "../state/form";
import { once } from "./once";

const notASheet =
  "This is not the address of a Google Sheet. Copy it from the browser while the sheet is open; it begins with docs.google.com/spreadsheets.";

/** Asks for the address of a sheet or, once it is open, says what its link holds. */
export function SheetField({ sheet, files, values, change }: ViewProps) {
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const address = sheetIn(typed);
    setWrong(!address);
    if (address) {
      sheet.open(address);
    }
  };
  if (sheet.fetched) {
    return (
      <div class="wide">
        <label class="check">
          <input
            type="checkbox"
            checked={values["changes-since"] === "7d"}
            onInput={({ currentTarget }) =>
              change({ "changes-since": currentTarget.checked ? "7d" : undefined })
            }
          />
          Always show the last week’s changes
        </label>
        <p class="hint">
          {files.sources["ladder.players"]
            ? "No link can hold the table of players. To share this list, download it."
            : "Share this page’s address: it holds the sheet and the settings, and always gives the latest list."}
        </p>
      </div>
    );
  }
  return (
    <div class="wide account">
      <form onSubmit={submit}>
        <label class="field">
          <span>Address of a Google Sheet</span>
          <input
            type="text"
            inputMode="url"
            value={typed}
            aria-invalid={isWrong}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit">Open the sheet</button>
      </form>
      {isWrong && (
        <p class="error" role="alert">
          {notASheet}
        </p>
      )}
    </div>
  );
}

const bringIntoSight = (card: HTMLElement | null) => card?.scrollIntoView({ block: "nearest" });

/** Asks before a link's sheet is fetched, and tells how the fetching goes. */
export function SheetStatus({ sheet, files }: ViewProps) {
  const { address, fetched, running, trouble } = sheet;
  if (!address && !running && !trouble) {
    return null;
  }
  const action = (label: string, act: () => void, style?: string) => (
    <button key={label} type="button" class={style} onClick={once(act)}>
      {label}
    </button>
  );
  const time = fetched?.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="card google-sheet on-screen" aria-label="Google Sheet">
      {trouble && (
        <p class="error" role="alert" ref={bringIntoSight}>
          {trouble}
        </p>
      )}
      {address && !fetched && (
        <p>
          This link’s games are in the Google Sheet at <b>{address}</b>
          {!sheet.isKnown && " Fetch it? Google will see the request, without your cookies."}
        </p>
      )}
      <div class="actions">
        <p class="reason" aria-live="polite">
          {running?.pause
            ? `Google asks for a pause. Going on in ${running.pause} s.`
            : running
              ? "Fetching the sheet…"
              : time && `The sheet as fetched on ${time}.`}
        </p>
        {running && action("Cancel", sheet.cancel)}
        {trouble && !address && action("Dismiss", sheet.cancel)}
        {!running && address && fetched && action("Refresh", () => sheet.open(address))}
        {!running &&
          address &&
          !fetched && [
            action("Fetch the sheet", () => sheet.open(address), "primary"),
            action("Leave it", () => files.close("ladder")),
          ]}
      </div>
    </section>
  );
}
