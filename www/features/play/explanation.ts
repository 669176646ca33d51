// A step in words, with a key to its drawing.

import type { Step } from "lexidoku-wasm";
import { html, svg } from "lit-html";
import { part } from "../../shared/dom";
import { capitalised } from "../../shared/text";
import { shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import { drawMark } from "./picture";
import { partsOf, wordsFor } from "./scene";

export const techniqueOf = ({ technique, isLastResort }: Step) =>
  capitalised(technique) + (isLastResort ? ", a last resort" : "");

const entry = (sample: unknown, words: string) =>
  html`<li><svg class="scene" viewBox="-20 -20 40 40" aria-hidden="true">${sample}</svg>${words}</li>`;

const linkEntry = (kind: string, words: string) =>
  entry(svg`<path class=${kind} d="M-19 0H19"/>`, words);

/** Only what this step uses. */
function keyOf(step: Step, { letters, doc }: State) {
  const parts = new Set(partsOf(step).map(([, role]) => role));
  const has = (strong: boolean) => step.links.some((link) => link.strong === strong);
  const [name, row, column] = /\br(\d+)c(\d+)/.exec(step.text) ?? [];
  const hasLetters = letters && shapeOf(doc.puzzle).size > 9;
  return html`<ul class="key quiet" aria-label="Key">
    ${[...parts].map((role) => entry(drawMark("", "scale(1)", role), wordsFor(role, step)))}
    ${has(true) ? linkEntry("link", "at least one is true") : ""}
    ${has(false) ? linkEntry("link weak", "at most one is true") : ""}
    ${name && html`<li>${name} is row ${row}, column ${column}</li>`}
    ${hasLetters ? html`<li>10 is A, 11 is B, and so on</li>` : ""}
  </ul>`;
}

/** Where the screen cannot hold both, the board wins. */
export function showWithBoard(words: HTMLElement): void {
  words.scrollIntoView({ block: "nearest" });
  part("view").scrollIntoView({ block: "nearest" });
}

export const tellStep = (step: Step, state: State) =>
  html`<p><strong>${techniqueOf(step)}. </strong>${step.text}</p>${keyOf(step, state)}`;
