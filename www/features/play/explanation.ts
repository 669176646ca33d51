// A step in words, with a key to its drawing.
import type { Step } from "lexidoku-wasm";
import { draw } from "../../board/drawing";
import { create, part } from "../../shared/dom";
import { shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import { drawMark } from "./picture";
import { partsOf, wordsFor } from "./scene";

export const techniqueOf = ({ technique, isLastResort }: Step) =>
  technique.charAt(0).toUpperCase() + technique.slice(1) + (isLastResort ? ", a last resort" : "");

const entry = (sample: Element, words: string) =>
  create(
    "li",
    {},
    draw("svg", { class: "scene", viewBox: "-20 -20 40 40", "aria-hidden": "true" }, sample),
    words,
  );

const linkEntry = (kind: string, words: string) =>
  entry(draw("path", { class: kind, d: "M-19 0H19" }), words);

/** Only what this step uses. */
function keyOf(step: Step, { letters, doc }: State): HTMLElement {
  const parts = new Set(partsOf(step).map(([, role]) => role));
  const has = (strong: boolean) => step.links.some((link) => link.strong === strong);
  const [name, row, column] = /\br(\d+)c(\d+)/.exec(step.text) ?? [];
  const hasLetters = letters && shapeOf(doc.puzzle).size > 9;
  return create(
    "ul",
    { class: "key quiet", "aria-label": "Key" },
    ...[...parts].map((role) => entry(drawMark("", "scale(1)", role), wordsFor(role, step))),
    has(true) ? linkEntry("link", "at least one is true") : "",
    has(false) ? linkEntry("link weak", "at most one is true") : "",
    name ? create("li", {}, `${name} is row ${row}, column ${column}`) : "",
    hasLetters ? create("li", {}, "10 is A, 11 is B, and so on") : "",
  );
}

/** Where the screen cannot hold both, the board wins. */
export function showWithBoard(words: HTMLElement): void {
  const view = part("view");
  words.scrollIntoView({ block: "nearest" });
  (view.matches(".large") ? view : part("board")).scrollIntoView({ block: "nearest" });
}

export const tellStep = (step: Step, state: State) => [
  create("p", {}, create("strong", {}, `${techniqueOf(step)}. `), step.text),
  keyOf(step, state),
];
