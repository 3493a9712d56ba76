import { render } from "preact";
import { App } from "./app";
import { Core } from "./core/core";
import { compileModule } from "./core/module";
import "uplot/dist/uPlot.min.css";
import "./styles/base.css";
import "./styles/fields.css";
import "./styles/results.css";
import "./styles/files.css";

async function start(root: HTMLElement): Promise<void> {
  try {
    render(<App core={new Core(await compileModule())} />, root);
  } catch (fault) {
    const message = `The calculator could not start (${fault}). It needs a browser from 2023 or later.`;
    render(
      <p class="banner" role="alert">
        {message}
      </p>,
      root,
    );
  }
}

void start(document.getElementById("app") ?? document.body);
