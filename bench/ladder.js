// Prints the seconds and the megabytes in which the npm package rates a file, from its bytes.

import { readFileSync } from "node:fs";
import { load } from "../build/npm/index.js";

const kfactor = await load();
const file = readFileSync(process.argv[2]);
const start = performance.now();
await kfactor.ladder({ file });
const seconds = (performance.now() - start) / 1000;
console.log(seconds.toFixed(3), Math.round(process.resourceUsage().maxRSS / 1000));
