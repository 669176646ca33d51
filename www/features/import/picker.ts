// Picks a puzzle from a collection. Only one short page of it is ever in the document.

import type { Row } from "lexidoku-wasm";
import { html, render } from "lit-html";
import { showVerdict } from "../../board/board";
import { byId, part, whenChanged } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { groupDigits, plural } from "../../shared/numbers";
import { button, onSubmit } from "../../shared/templates";
import { sentence } from "../../shared/text";
import { isSame, load } from "../../state/editing";
import { readPosition } from "../../state/read-position";
import { kindOf } from "../../state/shape";
import { type Collection, notify, type State } from "../../state/state";
import type { Store, Update } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { askRules } from "./questions";
import { documentOf, PAGE_ROWS, questionOf } from "./rows";

const VERDICTS = ["no solution", "unique", "several solutions"];

const show =
  (collection: Collection | undefined): Update =>
  (state) => ({ ...state, collection });

/** The listed row that is on the board: none once its puzzle has been edited or replaced. */
function currentRow({ collection, doc }: State): number | undefined {
  if (!collection) return undefined;
  const { page, chosen } = collection;
  const isOnBoard = (row?: Row) => row?.kind === "puzzle" && isSame(row.puzzle, doc.puzzle);
  // A file may hold a puzzle twice.
  if (isOnBoard(page.rows[chosen - page.start])) return chosen;
  const at = page.rows.findIndex(isOnBoard);
  return at < 0 ? undefined : page.start + at;
}

function choose(collection: Collection, index: number): Update {
  const row = collection.page.rows[index - collection.page.start];
  if (row?.kind !== "puzzle") return show({ ...collection, chosen: index });
  return (state) => {
    const loaded = load(documentOf(row))(state);
    // Going from row to row replaces no work.
    const notice = currentRow(state) === undefined ? loaded.notice : undefined;
    return { ...loaded, notice, collection: { ...collection, chosen: index } };
  };
}

/** Puts a row on the board, after asking where it is in doubt. */
async function pick(store: Store, collection: Collection, index: number): Promise<void> {
  const { page } = collection;
  const question = questionOf(page.rows[index - page.start]);
  showVerdict();
  const unread = page.rows[index - page.start];
  if (!question) {
    store.update(choose(collection, index));
    if (unread?.kind === "error")
      store.update(notify({ tone: "error", text: sentence(unread.message) }));
    return;
  }
  const row = await askRules(question);
  const rows = row ? page.rows.with(index - page.start, row) : page.rows;
  store.update(choose({ ...collection, page: { ...page, rows } }, index));
}

const close: Update = (state) => {
  const offer = { label: "Undo", update: show(state.collection) };
  return notify({ tone: "info", text: "Collection closed.", offer })(show(undefined)(state));
};

function summaryOf({ source, page: { total, errors } }: Collection): string {
  const unread = errors > 0 ? `, and ${groupDigits(errors)} that could not be read` : "";
  return `${source.name ?? "Pasted text"}: ${plural(total - errors, "puzzle")}${unread}.`;
}

function rowView(row: Row, index: number, collection: Collection, store: Store) {
  const number = html`<span class="number">${groupDigits(index + 1)}</span>`;
  const shown = questionOf(row)?.readings[0]?.row ?? row;
  if (shown.kind === "error") {
    return html`<li class="unread">${number} <span>${sentence(shown.message)}</span></li>`;
  }
  const { givens, rules } = shown.puzzle;
  const clues = plural(givens.filter(Boolean).length, "given");
  const name = documentOf(shown).title ?? (rules ? `${kindOf(rules)}, ${clues}` : clues);
  const verdict = row.kind === "error" ? "rules in doubt" : VERDICTS[row.solutions ?? -1];
  return html`<li><button type="button" aria-current=${index === currentRow(store.state)} @click=${() => pick(store, collection, index)}
    >${number} <bdi class="name">${name}</bdi> <span class="quiet">${verdict ?? "not solved yet"}</span></button></li>`;
}

export function mountPicker(store: Store, engine: Promise<Engine>): void {
  const latest = new Latest();
  const showError = (text: string) => store.update(notify({ tone: "error", text }));
  const turnTo = (index: number, then: (turned: Collection, index: number) => unknown) => {
    const source = store.state.collection?.source;
    if (!source) return;
    const work = async (signal: AbortSignal) => {
      const page = await (await engine).reader.run("read", [source, index, PAGE_ROWS], signal);
      const { collection } = store.state;
      if (collection?.source === source) await then({ ...collection, page }, index);
    };
    latest.run(work, (error) => showError(causeOf(error)));
  };
  const list = (turned: Collection) => store.update(show(turned));
  const pickTyped = (total: number) => {
    const number = readPosition(byId("collection-number", HTMLInputElement).value, BigInt(total));
    if (typeof number === "bigint") turnTo(Number(number) - 1, pick.bind(null, store));
    else showError(`The collection’s puzzles are numbered from 1 to ${groupDigits(total)}.`);
  };
  /** On a phone the list would push the puzzle's own controls off the screen. */
  let isListed = matchMedia("(min-width: 50rem) and (min-height: 32rem)").matches;
  const toggle = () => {
    isListed = !isListed;
    redraw();
    if (isListed) part("collection-summary").scrollIntoView({ block: "nearest" });
  };
  const bar = ({ chosen, page: { total } }: Collection) => {
    const step = (label: string, icon: string, index: number) =>
      button("", () => turnTo(index, pick.bind(null, store)), {
        label,
        icon,
        class: "square",
        enabled: index >= 0 && index < total,
      });
    const current = currentRow(store.state);
    const place =
      current === undefined
        ? plural(total, "puzzle")
        : `Puzzle ${groupDigits(current + 1)} of ${groupDigits(total)}`;
    return html`<div id="collection-bar" class="row" data-repeats>
      ${step("Previous puzzle", "previous", chosen - 1)}
      <button type="button" id="collection-toggle" data-icon="steps" data-once aria-expanded=${isListed}
        aria-controls="collection-list" @click=${toggle}>${place}</button>
      ${step("Next puzzle", "next", chosen + 1)}
      ${button("", () => store.update(close), { label: "Close the collection", icon: "close", class: "square" })}
    </div>`;
  };
  const view = (collection: Collection) => {
    const { start, rows, total } = collection.page;
    return html`${bar(collection)}<div id="collection-list" ?hidden=${!isListed}>
      <p id="collection-summary" class="quiet">${summaryOf(collection)}</p>
      <ul id="collection-rows">${rows.map((row, at) => rowView(row, start + at, collection, store))}</ul>
      <form class="row" data-repeats ?hidden=${total <= PAGE_ROWS} @submit=${onSubmit(() => pickTyped(total))}>
        ${button("Earlier", () => turnTo(start - PAGE_ROWS, list), { enabled: start > 0 })}
        ${button("Later", () => turnTo(start + PAGE_ROWS, list), { enabled: start + rows.length < total })}
        <input type="text" id="collection-number" inputmode="numeric" autocomplete="off"
          aria-label="Puzzle number" placeholder="Number">
        <button>Pick</button>
      </form></div>`;
  };
  const redraw = () => {
    const { collection } = store.state;
    part("collection").hidden = !collection;
    render(collection && view(collection), part("collection"));
  };
  store.subscribe(whenChanged((state: State) => state.collection, redraw));
  store.subscribe(whenChanged(currentRow, redraw));
}
