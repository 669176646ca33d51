// The index, like a dictionary's: each digit of the first cell that varies, to drill into.
import { html, nothing, render } from "lit-html";
import { part, whenAnyChanged } from "../../shared/dom";
import { Latest } from "../../shared/latest";
import { groupDigits } from "../../shared/numbers";
import { pause } from "../../shared/pause";
import { button } from "../../shared/templates";
import { capitalised } from "../../shared/text";
import { currentPosition, exactTotal, select } from "../../state/answer";
import { cellName, shortCellName, symbolOf } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { type Branch, type Level, levelOf, type Range } from "./branches";
import { listedPuzzle, TYPING_PAUSE_MS } from "./listed";

/** A range that was drilled into, with as much of its level as is known. */
interface Stop {
  range: Range;
  chosen?: { cell: number; digit: number };
  level?: Level;
  hasFailed?: boolean;
}

/** Ranges with positions this large stand one to a line. */
const LONG_FROM = 10n ** 12n;

const holds = ({ first, last }: Range, position: bigint) => first <= position && position <= last;

const spanOf = ({ first, last }: Range) =>
  first === last ? groupDigits(first) : `${groupDigits(first)}–${groupDigits(last)}`;

export function mountIndex(store: Store, engine: Engine): void {
  const section = part("index");
  const [counting, entering] = [new Latest(), new Latest()];
  /** From the whole list down to the range on show. */
  let path: Stop[] = [];

  function walk(to: Stop[]): void {
    const hadFocus = section.contains(document.activeElement);
    const stop = to.at(-1);
    path = to;
    counting.stop();
    entering.stop();
    redraw();
    if (hadFocus) section.querySelector<HTMLElement>("h2")?.focus({ preventScroll: true });
    if (!stop || stop.level?.isComplete) return;
    const work = async (signal: AbortSignal) => {
      if (store.state.answer.isTyping) await pause(TYPING_PAUSE_MS, signal);
      for await (const level of levelOf(stop.range, engine, signal)) {
        stop.level = level;
        redraw();
      }
    };
    stop.hasFailed = false;
    counting.run(work, () => fail(stop));
  }

  function fail(stop: Stop): void {
    stop.hasFailed = true;
    redraw();
  }

  /** A branch's first solution is that of its own puzzle, so going there takes no jump. */
  function enter(stop: Stop, cell: number, branch: Branch): void {
    const { puzzle, first, last, digit } = branch;
    const work = async (signal: AbortSignal) => {
      const found = await engine.lister.run("step", [puzzle, "first", []], signal);
      const ends = { isFirst: first === 1n, isLast: first === exactTotal(store.state.answer) };
      if (found) store.update(select({ ...found, ...ends }, first));
      if (first < last) walk([...path, { range: branch, chosen: { cell, digit } }]);
    };
    entering.run(work, () => fail(stop));
  }

  function view(stop: Stop) {
    const { doc, letters, answer } = store.state;
    const shape = shapeOf(doc.puzzle);
    const { cell = -1, branches = [], isComplete } = stop.level ?? {};
    const crumb = ({ chosen }: Stop, at: number) => {
      const name = chosen
        ? `${shortCellName(chosen.cell, shape)} is ${symbolOf(chosen.digit, letters)}`
        : "All";
      if (at === path.length - 1) return html`<span>${name}</span>`;
      return button(name, () => walk(path.slice(0, at + 1)), { class: "plain" });
    };
    const entry = (branch: Branch) => {
      const symbol = symbolOf(branch.digit, letters);
      return html`<button type="button" aria-label="${symbol}: ${spanOf(branch)}"
        aria-current=${holds(branch, currentPosition(answer)) || nothing} @click=${() => enter(stop, cell, branch)}
      ><b>${symbol}</b> <span>${spanOf(branch)}</span></button>`;
    };
    const rest = stop.hasFailed
      ? button("Count again", () => walk(path))
      : html`<span class="quiet small">Counting…</span>`;
    return html`<div id="index-head">
        <h2 tabindex="-1">${cell < 0 ? "Index" : `${capitalised(cellName(cell, shape))} is`}</h2>
        <div id="index-path" ?hidden=${path.length < 2}>${path.map(crumb)}</div>
      </div>
      <div id="index-entries" class=${stop.range.last >= LONG_FROM ? "long" : nothing}>${branches.map(entry)}${isComplete ? nothing : rest}</div>`;
  }

  function redraw(): void {
    const stop = path.at(-1);
    section.hidden = !stop;
    section.style.setProperty(
      "--entries",
      `${stop?.level?.isComplete ? 1 : (stop?.level?.most ?? 1)}`,
    );
    render(stop && view(stop), section);
  }

  const restart = () => {
    const [puzzle, last] = [listedPuzzle(store.state), exactTotal(store.state.answer)];
    walk(puzzle && last ? [{ range: { puzzle, first: 1n, last } }] : []);
  };
  /** A step out of the range on show leads back up the path. */
  const follow = () => {
    const kept = path.filter(({ range }) => holds(range, currentPosition(store.state.answer)));
    if (kept.length > 0 && kept.length < path.length) walk(kept);
    else redraw();
  };
  store.subscribe(
    whenAnyChanged(() => [listedPuzzle(store.state), exactTotal(store.state.answer)], restart),
  );
  store.subscribe(
    whenAnyChanged(() => [store.state.answer.shown?.digits, store.state.letters], follow),
  );
}
