import type { Core } from "kfactor/core";
import { shapeOf } from "kfactor/files/opening";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sharedWithApp } from "../app/installed";
import { pasted, sourceOf } from "../files/protocol";
import { sheetIn } from "../online/google-sheet";
import type { Files } from "./use-files";

/** Whether a paste is a document, rather than text for the field it lands in. */
function isDocument(text: string, target: EventTarget | null, core: Core): boolean {
  if (
    !(target instanceof Element) ||
    !target.matches("input, textarea") ||
    target.matches(".paste")
  ) {
    return text.trim() !== "";
  }
  return text.includes("\n") && shapeOf(core, text).kind !== "delimited";
}

/** Takes files and pastes anywhere on the page, and what another app has shared. */
export function useArrivals(core: Core, files: Files, openSheet: (address: string) => void): void {
  const latest = useRef({ open: files.open, openSheet });
  latest.current = { open: files.open, openSheet };
  useLayoutEffect(() => {
    document.onpaste = (event) => {
      const [file] = event.clipboardData?.files ?? [];
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text === "" ? file : isDocument(text, event.target, core)) {
        event.preventDefault();
        const address = sheetIn(text);
        if (address) {
          latest.current.openSheet(address);
        } else {
          void latest.current.open(text === "" && file ? sourceOf(file.name, file) : pasted(text));
        }
      }
    };
    document.ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
      }
    };
    document.ondrop = (event) => {
      const dropped = [...(event.dataTransfer?.files ?? [])];
      if (dropped.length > 0) {
        event.preventDefault();
        void latest.current.open(...dropped.map((file) => sourceOf(file.name, file)));
      }
    };
    void sharedWithApp().then((source) => source && latest.current.open(source));
  }, [core]);
}
