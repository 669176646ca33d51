// The page "How many grids?": workers fill its tables, the two largest figures on request.

import type { Family } from "lexidoku-wasm";
import { html, render } from "lit-html";
import { part, setText } from "../../shared/dom";
import { guardDoubleTaps } from "../../shared/double-tap";
import { causeOf } from "../../shared/errors";
import { keepOffline } from "../../shared/offline/offline";
import type { ToolTasks } from "../../solver/tasks/tools";
import { siteQueue } from "../../workers/modules";
import { figure, offerCount, secondsSince } from "./figure";

const LATIN_ORDERS = [1, 2, 3, 4, 5, 6, 7, 8];
const LARGEST = 9;
const SHOWN_ORDER = 3;
/** More than there are of that order, so that the list ends by itself. */
const MOST_SHOWN = 100;

/** A worker for the short counts, and one for each long count. */
const counters = siteQueue<ToolTasks>({
  name: "census",
  module: "tools",
  workers: 3,
  graceMs: 0,
  idleMs: 1000,
});
const { signal: never } = new AbortController();
const count = (family: Family, size: number, listed = 0) =>
  counters.run("census", [family, size, listed], never);

const factorial = (number: number): bigint =>
  number < 2 ? 1n : BigInt(number) * factorial(number - 1);

const browse = (link: string, position: number) => `./#${link}&n=${position}`;

const latinRow = (order: number) => html`<tr>
  <th scope="row">${order}</th>
  <td data-family="latin" data-size=${order}></td>
  <td data-family="reduced" data-size=${order}></td>
</tr>`;

async function showSquares(): Promise<void> {
  const { members, link } = await count("latin", SHOWN_ORDER, MOST_SHOWN);
  const reduced = (await count("reduced", SHOWN_ORDER, MOST_SHOWN)).members.map(String);
  const items = members.map((digits, index) => {
    const isReduced = reduced.includes(`${digits}`);
    const caption = isReduced ? "Reduced" : `No. ${index + 1}`;
    return html`<li class=${isReduced ? "reduced" : ""}>
      <a href=${browse(link, index + 1)} aria-label="${digits.join(" ")}: ${caption}">
        <span class="square">${digits.map((digit) => html`<span>${digit}</span>`)}</span>${caption}
      </a>
    </li>`;
  });
  render(items, part("squares"));
}

async function fillTables(): Promise<void> {
  const sizeOf = (cell: HTMLElement) => Number(cell.dataset.size);
  const cells = [...document.querySelectorAll<HTMLElement>("[data-family]")];
  for (const cell of cells.sort((one, other) => sizeOf(one) - sizeOf(other))) {
    if (cell.dataset.family === "essential") {
      render(figure(await counters.run("countEssentiallyDifferent", [sizeOf(cell)], never)), cell);
    } else {
      const census = await count(cell.dataset.family as Family, sizeOf(cell));
      render(html`<a href=${browse(census.link, 1)}>${figure(census.count)}</a>`, cell);
    }
  }
}

async function takeCensus(): Promise<void> {
  setText(part("progress"), "Counting…");
  const start = performance.now();
  await showSquares();
  await fillTables();
  setText(part("progress"), `Counted in ${secondsSince(start)} s.`);
}

offerCount(part("count-latin"), "order 9", async (signal, report) => {
  const reduced = (await counters.run("census", ["reduced", LARGEST, 0], signal, report)).count;
  render(figure(reduced), part("largest-reduced"));
  render(figure(reduced * factorial(LARGEST) * factorial(LARGEST - 1)), part("largest-latin"));
  return reduced;
});
offerCount(
  part("count-essential"),
  "the essentially different 9×9 grids",
  async (signal, report) => {
    const grids = await counters.run("countEssentiallyDifferent", [LARGEST], signal, report);
    render(figure(grids), part("largest-essential"));
    return grids;
  },
);
render(LATIN_ORDERS.map(latinRow), part("latin"));
takeCensus().catch((error) => {
  part("progress").className = "fault";
  setText(part("progress"), `The count is unfinished: ${causeOf(error)}\nReload to try again.`);
});
guardDoubleTaps();
keepOffline();
