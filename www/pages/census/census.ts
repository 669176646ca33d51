// The page "How many grids?": a worker fills its tables, one count at a time.
import type { Census, Family } from "lexidoku-wasm";
import { create, part, setText } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { groupDigits } from "../../shared/numbers";
import { keepOffline } from "../../shared/offline/offline";
import type { ToolTasks } from "../../workers/tools-worker";
import { WorkerQueue } from "../../workers/queue";

const LATIN_ORDERS = [1, 2, 3, 4, 5, 6, 7];
const SHOWN_ORDER = 3;
/** More than there are of that order, so that the list ends by itself. */
const MOST_SHOWN = 100;

type Count = (family: Family, size: number, listed?: number) => Promise<Census>;

/** On a phone a long figure wraps, and only after a comma. */
const breakable = (figure: string) =>
  figure.split(/(?<=,)/).flatMap((group) => [group, create("wbr")]);

const browse = (link: string, position: number) => `./#${link}&n=${position}`;

function latinRow(order: number): HTMLElement {
  const cell = (family: Family) => create("td", { "data-family": family, "data-size": `${order}` });
  return create(
    "tr",
    {},
    create("th", { scope: "row" }, `${order}`),
    cell("latin"),
    cell("reduced"),
  );
}

function square(digits: number[], href: string, caption: string): HTMLElement {
  const grid = create(
    "span",
    { class: "square" },
    ...digits.map((d) => create("span", {}, `${d}`)),
  );
  return create("a", { href, "aria-label": `${digits.join(" ")}: ${caption}` }, grid, caption);
}

async function showSquares(count: Count): Promise<void> {
  const { members, link } = await count("latin", SHOWN_ORDER, MOST_SHOWN);
  const reduced = (await count("reduced", SHOWN_ORDER, MOST_SHOWN)).members.map(String);
  const items = members.map((digits, index) => {
    const isReduced = reduced.includes(`${digits}`);
    const caption = isReduced ? "Reduced" : `No. ${index + 1}`;
    const item = square(digits, browse(link, index + 1), caption);
    return create("li", isReduced ? { class: "reduced" } : {}, item);
  });
  part("squares").append(...items);
}

async function fillTables(count: Count): Promise<void> {
  const sizeOf = (cell: HTMLElement) => Number(cell.dataset.size);
  const cells = [...document.querySelectorAll<HTMLElement>("[data-family]")];
  for (const cell of cells.sort((one, other) => sizeOf(one) - sizeOf(other))) {
    const census = await count(cell.dataset.family as Family, sizeOf(cell));
    const figure = breakable(groupDigits(census.count));
    cell.append(create("a", { href: browse(census.link, 1) }, ...figure));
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

part("latin").append(...LATIN_ORDERS.map(latinRow));
takeCensus().catch((error) => {
  part("progress").className = "fault";
  setText(part("progress"), `The count is unfinished: ${causeOf(error)}\nReload to try again.`);
});
keepOffline();
