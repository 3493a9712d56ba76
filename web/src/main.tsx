import { Core } from "kfactor/core";
import { compileModule } from "kfactor/module";
import { render } from "preact";
import { App } from "./app";
import "uplot/dist/uPlot.min.css";
import "./styles/base.css";
import "./styles/fields.css";
import "./styles/results.css";
import "./styles/files.css";
import "./styles/reading.css";
import "./styles/print.css";

async function start(root: HTMLElement): Promise<void> {
  try {
    render(<App core={new Core(await compileModule())} />, root);
  } catch (fault) {
    const message = `The calculator could not start (${fault}). `;
    render(
      <p class="banner" role="alert">
        {message}
      </p>,
      root,
    );
  }
}

const root = document.getElementById("app") ?? document.body;
// Otherwise it says that the browser is too old.
if (!root.hasChildNodes()) {
  void start(root);
}
