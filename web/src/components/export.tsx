import { useState } from "preact/hooks";

export function download(name: string, text: string): void {
  // Excel takes a CSV for UTF-8 only if it starts with a byte-order mark.
  const parts = name.endsWith(".csv") ? ["\uFEFF", text] : [text];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies or downloads a report's CSV. */
export function Export({ name, csv, json }: { name: string; csv: string; json?: object }) {
  const [said, setSaid] = useState({ about: "", text: "" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(csv);
      setSaid({ about: csv, text: "Copied." });
    } catch {
      setSaid({ about: csv, text: "The browser did not allow copying. Download it instead." });
    }
  };
  return (
    <>
      <button type="button" onClick={copy}>
        Copy CSV
      </button>
      <button type="button" onClick={() => download(`${name}.csv`, csv)}>
        Download CSV
      </button>
      {json && (
        <button
          type="button"
          onClick={() => download(`${name}.json`, JSON.stringify(json, null, 2))}
        >
          Download JSON
        </button>
      )}
      <span aria-live="polite">{said.about === csv && said.text}</span>
    </>
  );
}
