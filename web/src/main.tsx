import { Core } from "kfactor/core";
import { render } from "preact";
import { App } from "./app";
import { Store } from "./people/store";

export function show(module: WebAssembly.Module, root: HTMLElement): void {
  render(<App core={new Core(module)} store={new Store()} />, root);
}
