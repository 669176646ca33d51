// The page "How many grids?": a worker fills its tables, one count at a time.

import type { Census, Family } from "lexidoku-wasm";
import { html, render } from "lit-html";
import { part, setText } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { groupDigits } from "../../shared/numbers";
import { keepOffline } from "../../shared/offline/offline";
import { WorkerQueue } from "../../workers/queue";
import type { ToolTasks } from "../../workers/tools-worker";

const LATIN_ORDERS = [1, 2, 3, 4, 5, 6, 7];
const SHOWN_ORDER = 3;
/** More than there are of that order, so that the list ends by itself. */
const MOST_SHOWN = 100;

type Count = (family: Family, size: number, listed?: number) => Promise<Census>;

/** On a phone a long figure wraps, and only after a comma. */
const breakable = (figure: string) => figure.split(/(?<=,)/).map((group) => html`${group}<wbr>`);

const browse = (link: string, position: number) => `./#${link}&n=${position}`;

const latinRow = (order: number) => html`<tr>
  <th scope="row">${order}</th>
  <td data-family="latin" data-size=${order}></td>
  <td data-family="reduced" data-size=${order}></td>
</tr>`;

async function showSquares(count: Count): Promise<void> {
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

async function fillTables(count: Count): Promise<void> {
  const sizeOf = (cell: HTMLElement) => Number(cell.dataset.size);
  const cells = [...document.querySelectorAll<HTMLElement>("[data-family]")];
  for (const cell of cells.sort((one, other) => sizeOf(one) - sizeOf(other))) {
    const census = await count(cell.dataset.family as Family, sizeOf(cell));
    const figure = breakable(groupDigits(census.count));
    render(html`<a href=${browse(census.link, 1)}>${figure}</a>`, cell);
  }
}

async function takeCensus(): Promise<void> {
  // A worker that is lost while idle is replaced, and nothing is missed.
  const analyst = new WorkerQueue<ToolTasks>({
    name: "census",
    module: "tools",
    graceMs: 0,
    onLost() {},
  });
  const { signal } = new AbortController();
  const count: Count = (family, size, listed = 0) =>
    analyst.run("census", [family, size, listed], signal);
  setText(part("progress"), "Counting…");
  const start = performance.now();
  await showSquares(count);
  await fillTables(count);
  setText(part("progress"), `Counted in ${((performance.now() - start) / 1000).toFixed(1)} s.`);
}

render(LATIN_ORDERS.map(latinRow), part("latin"));
takeCensus().catch((error) => {
  part("progress").className = "fault";
  setText(part("progress"), `The count is unfinished: ${causeOf(error)}\nReload to try again.`);
});
keepOffline();
