// A Google Sheet, from the address that a user has copied to its CSV.

import { inTurn, type Request } from "./requests";
import { Trouble } from "./site";

/** Google redirects from the first to the second. The policy in kfactor.html names both. */
const googleHost = /^https:\/\/(docs\.google\.com|[\w-]+\.googleusercontent\.com)\//;

const copiedForms = [
  /^docs\.google\.com\/(?:a\/[\w.-]+\/)?spreadsheets\/(?:u\/\d+\/)?d\/((?:e\/)?[\w-]{20,})(?:\/(\w*)|[?#]|$)/i,
  /^drive\.google\.com\/(?:u\/\d+\/)?open\?(?:\S*&)?id=([\w-]{20,})/i,
];

const mostMegabytes = 20;

/** The address of the CSV, from that of the editor, a shared link, a published page or its frame. */
export function sheetIn(copied: string): string | undefined {
  const text = (/^\s*<iframe src="([^"]+)"/.exec(copied)?.[1] ?? copied)
    .trim()
    .replace(/^https?:\/\//i, "")
    .replaceAll("&amp;", "&");
  const [, id, action = ""] = copiedForms.map((form) => form.exec(text)).find(Boolean) ?? [];
  if (!id || /\s/.test(text)) {
    return undefined;
  }
  // The editor keeps the tab that is shown after "#", so the last value counts.
  const given = Object.fromEntries(
    new URLSearchParams(text.replace(/^[^?#]*/, "").replace(/[?#]/g, "&")),
  );
  const kept = (...names: string[]) =>
    [...names, "resourcekey"]
      .map((name) => (given[name] ? `&${name}=${encodeURIComponent(given[name])}` : ""))
      .join("");
  // Elsewhere, a range is only where the cursor stands.
  const part = ["export", "pub", "pubhtml"].includes(action) ? kept("gid", "range") : kept("gid");
  const base = `https://docs.google.com/spreadsheets/d/${id}`;
  if (id.startsWith("e/") || action.startsWith("pub")) {
    return `${base}/pub?output=csv${given.gid ? "&single=true" : ""}${part}`;
  }
  return action === "gviz"
    ? `${base}/gviz/tq?tqx=out:csv${kept("gid", "sheet", "range", "headers", "tq")}`
    : `${base}/export?format=csv${part}`;
}

const howToPublish =
  "If the sheet is private, its owner can publish it: in Google Sheets, choose File, Share, Publish to web, and use the address shown there.";

function wording({ kind, status }: Trouble): string {
  if (kind === "refused" && ![401, 403].includes(status)) {
    return status === 400
      ? "This sheet has no such tab. Open the tab with the games, and copy its address again."
      : `Google answered with error ${status}. Try again later.`;
  }
  return {
    unknown: "Google has no sheet at this address. Copy the whole address again.",
    throttled: "Google still has too many requests. Try again later.",
    refused: `Google does not give this sheet out. ${howToPublish}`,
    garbled: `The reply is not a sheet from Google. ${howToPublish}`,
    // A page is not told that it was sent on to sign in, so that looks like a broken connection.
    unreachable: navigator.onLine
      ? `The sheet could not be fetched. ${howToPublish} If it is public, check your connection, or download it as CSV and open that.`
      : "This device is offline. Connect, and try again.",
    cut: "The reply from Google was cut short. Try again.",
    stalled: "Google has stopped answering. Try again.",
  }[kind];
}

/** Gives the whole sheet, or what went wrong in words. */
export async function fetchSheet(
  address: string,
  listener: Pick<Request, "signal" | "onPause">,
): Promise<Blob | string> {
  const parts: Blob[] = [];
  let size = 0;
  try {
    await inTurn({
      ...listener,
      address,
      accept: "text/csv",
      cache: "no-store",
      isGenuine: ({ url, headers }) =>
        googleHost.test(url) && /^text\/csv\s*(;|$)/i.test(headers.get("content-type") ?? ""),
      read: (text) => {
        const part = new Blob([text]);
        parts.push(part);
        size += part.size;
        if (size > mostMegabytes * 1e6) {
          throw new RangeError(
            `This sheet is over ${mostMegabytes} MB. Download it as CSV, and open that.`,
          );
        }
      },
    });
    return new Blob(parts);
  } catch (cause) {
    return cause instanceof Trouble ? wording(cause) : (cause as Error).message;
  }
}
