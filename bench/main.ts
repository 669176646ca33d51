// Runs the chosen sections, or all of them, and prints one table. See README.md.
import { cpus } from "node:os";
import { inChromium } from "./browser/chromium";
import { latency } from "./browser/latency";
import {
  censusInChromium,
  countsInChromium,
  rulesInChromium,
  uniquenessInChromium,
} from "./browser/modules";
import { firstSolution, twoThreads, uniqueness } from "./native/batches";
import { denseCounts, emptyGrid, jumps, slowestCounts, sparseCounts } from "./native/counts";
import { generation } from "./native/generate";
import { hints } from "./native/hints";
import { colourings, cycles, mazes, tours } from "./native/lab";
import { listing } from "./native/listing";
import { pencilMarks, publishedRules } from "./native/rules";
import { scaling } from "./native/scaling";
import { stalls } from "./native/stalls";
import { variants } from "./native/variants";
import { whyNone } from "./native/why";
import { labelledPhotos } from "./pictures/accuracy";
import { madePictures } from "./pictures/made";
import { Missing, peers, runs, smoke } from "./settings";
import { type Row, render } from "./table";

interface Section {
  measure(): AsyncIterable<Row>;
  /** The kinds of peer that it compares with. */
  peers?: string[];
}

const SECTIONS: Record<string, Section> = {
  unique: { measure: uniqueness, peers: ["UNIQUE"] },
  first: { measure: firstSolution, peers: ["FIRST"] },
  list: { measure: listing, peers: ["LIST"] },
  threads: { measure: twoThreads },
  scaling: { measure: scaling },
  dense: { measure: denseCounts, peers: ["COUNT"] },
  sparse: { measure: sparseCounts, peers: ["COUNT"] },
  empty: { measure: emptyGrid, peers: ["COUNT"] },
  slowest: { measure: slowestCounts, peers: ["EARLIER"] },
  jumps: { measure: jumps },
  why: { measure: whyNone },
  variants: { measure: variants },
  rules: { measure: publishedRules, peers: ["RULES"] },
  marks: { measure: pencilMarks, peers: ["MARKS"] },
  stalls: { measure: stalls, peers: ["EARLIER"] },
  generate: { measure: generation, peers: ["GENERATE"] },
  hints: { measure: hints },
  colour: { measure: colourings },
  hamilton: { measure: cycles },
  knight: { measure: tours },
  maze: { measure: mazes },
  photos: { measure: labelledPhotos },
  "web-unique": { measure: () => inChromium(uniquenessInChromium), peers: ["WASM", "JS"] },
  "web-counts": { measure: () => inChromium(countsInChromium) },
  "web-census": { measure: () => inChromium(censusInChromium) },
  "web-rules": { measure: () => inChromium(rulesInChromium), peers: ["WEBRULES"] },
  "web-latency": { measure: () => inChromium(latency) },
  "web-pictures": { measure: () => inChromium(madePictures) },
};

const chosen = process.argv.slice(2);
const unknown = chosen.filter((name) => !Object.hasOwn(SECTIONS, name));
if (unknown.length > 0) {
  console.error(`No section ${unknown.join(", ")}. There are: ${Object.keys(SECTIONS).join(" ")}`);
  process.exit(2);
}

const rows: Row[] = [];
const notes = new Set(smoke ? ["This was a smoke run on small samples: ignore its figures."] : []);
for (const [name, section] of Object.entries(SECTIONS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.error(`${name}...`);
  for (const kind of section.peers?.filter((kind) => peers(kind).length === 0) ?? []) {
    notes.add(`No BENCH_${kind}_<NAME> is set, so that comparison was skipped.`);
  }
  try {
    for await (const row of section.measure()) rows.push(row);
  } catch (error) {
    const skipped = error instanceof Missing;
    const cause = error instanceof Error ? error.message : error;
    notes.add(`${skipped ? "Skipped" : "FAILED"} ${name}: ${cause}`);
    if (!skipped) process.exitCode = 1;
  }
}
const machine = `${cpus()[0]?.model}, ${cpus().length} cores; best of up to ${runs} runs.`;
console.log([machine, render(rows), ...notes].join("\n\n"));
