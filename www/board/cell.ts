// One cell: its digit, its marks, and what a screen reader says of it.
import { rulesAtFault } from "../rules/conflict";
import { setAttribute, setText } from "../shared/dom";
import { ringedCells, shownConflict, visible } from "../state/answer";
import { cellName, symbolOf } from "../state/notation";
import { shapeOf } from "../state/shape";
import { type Decoration, hidesSolution, type State } from "../state/state";
import type { Areas } from "./areas";

/** The values that pencil marks allow, where they leave any out. */
export function marksOf(mask: number | undefined, size: number): number[] | undefined {
  if (mask === undefined) return undefined;
  const values = Array.from({ length: size }, (_, index) => index + 1);
  const marks = values.filter((mark) => (mask >> (mark - 1)) & 1);
  return marks.length < size ? marks : undefined;
}

function describe(state: State, cell: number, decoration: Decoration) {
  const { value, content, hidesMarks } = decoration;
  const { answer } = state;
  const { puzzle } = state.doc;
  const shown = hidesSolution(state) || content ? undefined : visible(answer);
  const given = puzzle.givens[cell];
  const digit = given || value?.digit || shown?.digits[cell];
  const before = shown?.before?.digits[cell];
  const flags = {
    changed: before && before !== digit,
    clash: answer.clashes.includes(cell),
    conflict: ringedCells(answer).includes(cell),
  };
  return {
    digit,
    before: flags.changed ? before : undefined,
    kind: given ? "given" : (value?.kind ?? (digit ? "solved" : "blank")),
    marks: given ? undefined : marksOf(puzzle.candidates?.[cell], shapeOf(puzzle).size),
    showsMarks: !(value || content || hidesMarks),
    flags: Object.entries(flags).flatMap(([flag, on]) => (on ? flag : [])),
  };
}

/** Content that is already there stays, since laying it out again in every cell takes long. */
function fill(element: HTMLElement, text: string, content?: Element): void {
  const held = element.firstElementChild ?? undefined;
  if (!content && !held) setText(element, text);
  else if (content !== held || element.textContent !== text)
    element.replaceChildren(text, content ?? "");
}

export function renderCell(element: HTMLElement, state: State, cell: number, areas?: Areas): void {
  const { cursor, letters, tool, typing, layer } = state;
  const decoration = (!tool && layer?.decorate?.(cell)) || {};
  const { digit, before, kind, marks, showsMarks, flags } = describe(state, cell, decoration);
  const atFault = rulesAtFault(shownConflict(state.answer), state.doc.puzzle.rules);
  const faults = areas?.rules.filter(([index]) => atFault.includes(index)) ?? [];
  const shape = shapeOf(state.doc.puzzle);
  const text = digit ? symbolOf(digit, letters) : "";
  const symbols = marks?.map((mark) => symbolOf(mark, letters));
  const old = before ? symbolOf(before, letters) : undefined;
  const told = flags.map((flag) => (flag === "changed" ? `changed from ${old}` : flag));
  const spoken = [digit ? `${kind} ${text}` : kind, ...told, ...(areas?.spoken ?? [])];
  spoken.push(...faults.map(([, noun]) => `${noun} at fault`));
  if (symbols && showsMarks) spoken.push(`pencil marks ${symbols.join(" ") || "none"}`);
  spoken.push(...(decoration.spoken ?? []));
  const looks = [kind, ...flags, ...(decoration.classes ?? [])];
  if (faults.length > 0) looks.push("faulty");
  if (typing?.tens && cell === cursor) looks.push("waiting");
  const isSelected = tool
    ? tool.selected.includes(cell)
    : cell === cursor || layer?.isSelected?.(cell) === true;
  if (tool && isSelected) spoken.push("selected");

  fill(element, text, decoration.content);
  setAttribute(element, "class", looks.join(" "));
  // Marks are drawn by the style sheet, so that a cell's text is its digit alone.
  const between = shape.size > 9 && !letters ? " " : "";
  const written = symbols && (symbols.join(between) || "none");
  setAttribute(element, "data-marks", showsMarks ? written : undefined);
  setAttribute(element, "data-before", old);
  setAttribute(element, "data-printed-marks", written);
  setAttribute(element, "aria-label", `${cellName(cell, shape)}: ${spoken.join(", ")}`);
  setAttribute(element, "aria-invalid", flags.includes("clash") ? "true" : undefined);
  setAttribute(element, "aria-selected", `${isSelected}`);
}
