// The controls of the New puzzle dialog.
import { field, row } from "../../shared/controls";
import { create, setText } from "../../shared/dom";
import { kindOf, shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import { type Choices, DIFFICULTIES, KINDS, SIZES, SYMMETRIES } from "./order";

function menu(label: string, options: Record<string, string>, chosen: string): HTMLSelectElement {
  const items = Object.entries(options).map(([value, text]) => create("option", { value }, text));
  const select = create("select", { "aria-label": label }, ...items);
  select.value = chosen;
  return select;
}

function remarkOn({ kind, size }: Choices, { doc }: State): string {
  if (kind === "board") {
    return `A ${kindOf(doc.puzzle.rules ?? { size: 9 })}, as on the board, with new givens.`;
  }
  const hasBlocks = kind === "jigsaw" || shapeOf({ rules: { size: Number(size) } }).box;
  return hasBlocks ? "" : `No boxes fit ${size}×${size}, so this is a Latin square.`;
}

export function createFields() {
  const sizes = Object.fromEntries(SIZES.map((size) => [size, `${size}×${size}`]));
  const difficulty = menu("Difficulty", DIFFICULTIES, "easy");
  const symmetry = menu("Symmetry", SYMMETRIES, "half-turn");
  const kind = menu("Kind", KINDS, "plain");
  const size = menu("Size", sizes, "9");
  const seed = create("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "Random",
    "aria-describedby": "new-error",
  });
  const remark = create("p", { class: "quiet" });
  const element = create(
    "fieldset",
    {},
    row(field("Difficulty", difficulty), field("Symmetry", symmetry)),
    row(field("Kind", kind), field("Size", size)),
    remark,
    field("Seed (optional): the same seed and choices give the same puzzle", seed),
  );
  const read = (): Choices => ({
    difficulty: difficulty.value,
    symmetry: symmetry.value,
    kind: kind.value,
    size: size.value,
    seed: seed.value,
  });
  const refresh = (state: State) => {
    size.disabled = kind.value === "board";
    setText(remark, remarkOn(read(), state));
  };
  return { element, seed, read, refresh };
}
