// Sudoku: a variable is a cell, and a value its digit.

import type { RuleView, SudokuBoard } from "lexidoku-lab-wasm";
import { html } from "lit-html";
import { plural } from "../../../shared/numbers";
import { button } from "../../../shared/templates";
import { ruledOut } from "../draw/edges";
import { arrowOf, cellName, Grid, moved } from "../draw/grid";
import { pairs } from "../draw/layout";
import { drawViews } from "../draw/rules";
import type { Pen, Point } from "../draw/surface";
import { action } from "../fields";
import type { DocumentTask, Editor, Scene, Topic, TopicContext, TopicDefinition } from "../topic";

/** The smallest cell, in pixels for each candidate across, that has room for its domain. */
const ROOM_FOR_A_CANDIDATE = 8;

const extentOf = ({ width, givens }: SudokuBoard) => ({
  rows: givens.length / width,
  columns: width,
});

const hasMarks = ({ marks = [], givens, size }: SudokuBoard) =>
  marks.some((mask, cell) => !givens[cell] && mask !== 2 ** size - 1);

const allowedIn = ({ marks, size }: SudokuBoard, cell: number) =>
  Array.from({ length: size }, (_, bit) => bit + 1).filter(
    (digit) => ((marks?.[cell] ?? -1) >> (digit - 1)) & 1,
  );

function example(size: number, boxRows: number, line: string): SudokuBoard {
  const givens = [...line].map((digit) => Number(digit) || 0);
  const boxOf = (cell: number) =>
    Math.floor(cell / size / boxRows) * size + Math.floor(((cell % size) * boxRows) / size);
  const blocks = givens.map((_, cell) => boxOf(cell));
  return { size, width: size, givens, blocks, shaded: [] };
}

export const fromLink =
  (fragment: string): DocumentTask<SudokuBoard> =>
  async (queue, signal) => ({ doc: await queue.run("readSudoku", [fragment], signal) });

/** The sides of cells that part two groups. */
function* borders(grid: Grid, groups: number[]): Generator<Point[]> {
  const { columns } = grid.extent;
  for (const [cell, group] of groups.entries()) {
    if (group < 0) continue;
    const column = cell % columns;
    const corner = (across: number, down: number) => grid.at(cell, across, down);
    if (groups[cell - columns] !== group) yield [corner(0, 0), corner(1, 0)];
    if (groups[cell + columns] !== group) yield [corner(0, 1), corner(1, 1)];
    if (!column || groups[cell - 1] !== group) yield [corner(0, 0), corner(0, 1)];
    if (column === columns - 1 || groups[cell + 1] !== group) yield [corner(1, 0), corner(1, 1)];
  }
}

/** The rules of the board on view, which are empty until the worker has told them. */
function watchViews(context: TopicContext<SudokuBoard>): () => RuleView[] {
  let known: { link?: string; views: RuleView[] } = { views: [] };
  return () => {
    const { link } = context.doc;
    if (known.link === link) return known.views;
    const awaited: typeof known = { link, views: [] };
    known = awaited;
    if (link) {
      context.prepare(async (queue, signal) => {
        awaited.views = await queue.run("sudokuViews", [link], signal);
      });
    }
    return awaited.views;
  };
}

const gridOf = (doc: SudokuBoard, views: RuleView[], side: number) =>
  new Grid(extentOf(doc), side, views.some((view) => view.isOutside) ? 1 : 0);

function drawRules(pen: Pen, grid: Grid, { blocks }: SudokuBoard, views: RuleView[]): void {
  const cells = blocks.map((block, cell) => (block < 0 ? -1 : cell));
  pen.lines(borders(grid, cells), "rule");
  pen.lines(borders(grid, blocks), "ink", 2);
  // The board's own shading stands for the extra houses.
  const drawn = views.filter(({ kind }) => kind !== "house");
  drawViews(pen, grid, drawn);
}

function drawDomains(pen: Pen, grid: Grid, doc: SudokuBoard, scene: Scene, digits: number[]) {
  const across = Math.ceil(Math.sqrt(doc.size));
  const { frame } = scene;
  if (!frame?.steps || !scene.propagates || grid.unit < across * ROOM_FOR_A_CANDIDATE) return;
  const { gone, justGone } = ruledOut(frame);
  const size = Math.min(grid.unit / (across + 1.1), 20);
  const share = (place: number) => 0.08 + (0.84 * (place + 0.5)) / across;
  for (const [cell, held] of digits.entries()) {
    if (held || (doc.blocks[cell] ?? -1) < 0) continue;
    const allowed = allowedIn(doc, cell);
    // The cell that has nothing left is why the search turns back.
    if (allowed.every((digit) => gone.has(`${cell},${digit}`))) grid.outline(pen, cell, "alarm", 3);
    for (const digit of allowed) {
      const at = grid.at(
        cell,
        share((digit - 1) % across),
        share(Math.floor((digit - 1) / across)),
      );
      const isStruck = justGone.has(`${cell},${digit}`) && frame.depth > 0;
      if (gone.has(`${cell},${digit}`) && !isStruck) continue;
      pen.text(`${digit}`, at, size, isStruck ? "alarm" : "quiet");
      if (isStruck) pen.box([at[0] - size * 0.5, at[1] - 0.6], size, 1.2, "alarm");
    }
  }
}

function draw(pen: Pen, doc: SudokuBoard, views: RuleView[], scene: Scene, cursor: number): void {
  const grid = gridOf(doc, views, pen.width);
  const { frame, answer } = scene;
  const digits = [...(answer ?? doc.givens)];
  if (!answer) for (const [cell, digit] of pairs(frame?.set ?? [])) digits[cell] = digit;
  for (const [cell, block] of doc.blocks.entries()) {
    if (block >= 0) grid.fill(pen, cell, "surface");
  }
  for (const cell of doc.shaded) grid.fill(pen, cell, "accent-wash");
  const chosen = answer ? undefined : frame?.last.choice?.[0];
  const isFailing = frame?.last.isDead || frame?.last.move === "back";
  if (chosen !== undefined) grid.fill(pen, chosen, isFailing ? "alarm-wash" : "cursor-wash");
  drawRules(pen, grid, doc, views);
  if (!answer) drawDomains(pen, grid, doc, scene, digits);
  for (const [cell, digit] of digits.entries()) {
    const bold = Boolean(doc.givens[cell]);
    const ink = bold ? "ink" : cell === chosen && isFailing ? "alarm" : "accent";
    if (digit) pen.text(`${digit}`, grid.at(cell), grid.unit * 0.58, ink, { bold });
  }
  if (chosen !== undefined && frame?.last.isDead) {
    pen.cross(grid.at(chosen, 0.84, 0.16), grid.unit * 0.07, "alarm", 2);
  }
  if (scene.isEditing) grid.outline(pen, cursor, "accent", 3.5);
}

function createEditor(
  context: TopicContext<SudokuBoard>,
  views: () => RuleView[],
): Editor & { cursor(): number } {
  let place = 0;
  /** The digit just typed, which a second one may extend to 10 or more. */
  let typed = 0;
  const cursor = () => Math.min(place, context.doc.givens.length - 1);
  const moveTo = (cell: number) => {
    [place, typed] = [cell, 0];
    context.say(
      `At ${cellName(extentOf(context.doc), cell)}: ${context.doc.givens[cell] || "empty"}`,
    );
  };
  const write = (digit: number) => {
    const { givens, marks, blocks, size } = context.doc;
    if (digit > size || (blocks[cursor()] ?? -1) < 0) return;
    context.change({
      givens: givens.with(cursor(), digit),
      ...(marks && { marks: marks.with(cursor(), 2 ** size - 1) }),
    });
    moveTo(cursor());
  };
  const clear = () => {
    const { givens, marks, size } = context.doc;
    const blank = {
      givens: givens.map(() => 0),
      ...(marks && { marks: marks.map(() => 2 ** size - 1) }),
    };
    context.change(blank, { loss: "The grid is cleared." });
  };
  const key = (_: unknown, index: number) => button(index + 1, () => write(index + 1));
  const keypad = () =>
    html`<div class="keys" data-repeats>${Array.from({ length: context.doc.size }, key)}</div>`;
  return {
    cursor,
    hint: "Choose a cell, or move with the arrow keys, and give it a digit.",
    tools: [keypad, action("Erase", () => write(0)), action("Clear", clear)],
    tap: (point) => moveTo(gridOf(context.doc, views(), 1).cellAt(point) ?? cursor()),
    key(key) {
      const arrow = arrowOf(key);
      if (arrow) {
        moveTo(moved(extentOf(context.doc), cursor(), arrow));
      } else if (/^\d$/.test(key)) {
        const longer = typed * 10 + Number(key);
        const digit = longer <= context.doc.size ? longer : Number(key);
        write(digit);
        typed = digit;
      } else if (["Backspace", "Delete", ".", " "].includes(key)) {
        write(0);
      } else {
        return false;
      }
      return true;
    },
  };
}

function createTopic(context: TopicContext<SudokuBoard>): Topic {
  const views = watchViews(context);
  const editor = createEditor(context, views);
  return {
    question: [],
    editor,
    instance: () => ({ kind: "sudoku", board: context.doc }),
    isLarge: () => context.doc.givens.length > 81 || Boolean(context.doc.clues),
    draw: (pen, scene) => draw(pen, context.doc, views(), scene, editor.cursor()),
    caption: ({ propagates }) =>
      `${plural(context.doc.givens.filter(Boolean).length, "given")}, in bold.` +
      [...new Set(views().map(({ sentence }) => ` ${sentence}`))].join("") +
      (hasMarks(context.doc) ? " The puzzle's pencil marks apply too." : "") +
      (propagates ? " Small digits are what a cell can still take." : ""),
    words: {
      choice: (cell, digit) => `${digit} in ${cellName(extentOf(context.doc), cell)}`,
      label(cell, digit) {
        const { width } = context.doc;
        return `r${Math.floor(cell / width) + 1}c${(cell % width) + 1}=${digit}`;
      },
      pruned: "candidate",
      forced: "cell",
      deadEnd: (propagates) =>
        propagates ? "The rest can no longer be filled" : "It clashes with a digit on the board",
      none: () => "No solution",
      answer(digits) {
        const { rows, columns } = extentOf(context.doc);
        const row = (index: number) => [...digits.subarray(index * columns, (index + 1) * columns)];
        const line = (index: number) =>
          row(index)
            .map((digit) => digit || ".")
            .join(" ");
        return Array.from({ length: rows }, (_, index) => line(index)).join("\n");
      },
    },
  };
}

const GENTLE = example(
  9,
  3,
  ".........6...1..47.4.6.3915.8...2.9..9143625..5.8...3.4352.1.8.96..4...3.........",
);

export const sudoku: TopicDefinition<SudokuBoard> = {
  name: "Sudoku",
  family: "digits",
  examples: {
    "6×6": example(6, 2, ".....4.4..321.3.4..6.3.132..6.6....."),
    "4×4, several solutions": example(4, 2, "1......2.3......"),
    "9×9, gentle": GENTLE,
    "9×9, few givens": example(
      9,
      3,
      "..62.....852.9.......1.5..8...7..52.7.......1.21..9...6..9.8.......3.154.....28..",
    ),
    "9×9, no solution": { ...GENTLE, givens: GENTLE.givens.with(45, 7) },
  },
  isDocument: ({ givens, blocks, width, shaded }) =>
    givens.length === blocks.length && givens.length % width === 0 && Array.isArray(shaded),
  describe: ({ size, givens }) =>
    `${size}×${size}, ${plural(givens.filter(Boolean).length, "given")}`,
  create: createTopic,
};
