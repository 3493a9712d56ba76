// Unpacks the library and the page's script, which the file carries compressed, and runs them.

import { compileModule } from "kfactor/module";
import { unpacked } from "kfactor/unpacked";
import script from "../../build/page/main.js?gzip";
import "uplot/dist/uPlot.min.css";
import "./styles/base.css";
import "./styles/fields.css";
import "./styles/results.css";
import "./styles/files.css";
import "./styles/reading.css";
import "./styles/club.css";
import "./styles/print.css";

/** The script leaves its exports here. */
declare const page: typeof import("./main");

async function runScript(): Promise<void> {
  const text = await unpacked(script, "text/javascript").text();
  document.head.append(Object.assign(document.createElement("script"), { text }));
}

async function start(root: HTMLElement): Promise<void> {
  try {
    const [module] = await Promise.all([compileModule(), runScript()]);
    page.show(module, root);
  } catch (fault) {
    const banner = document.createElement("p");
    banner.className = "banner";
    banner.setAttribute("role", "alert");
    banner.textContent = `The calculator could not start (${fault}).`;
    root.replaceChildren(banner);
  }
}

const root = document.getElementById("app") ?? document.body;
// Otherwise it says that the browser is too old.
if (!root.hasChildNodes()) {
  void start(root);
}
