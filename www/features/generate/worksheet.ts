// A worksheet: its puzzles, gathered from the generator or a collection, and its printed pages.
import type { Order } from "lexidoku-wasm";
import { html } from "lit-html";
import { rulesInWords } from "../../rules/sentences";
import { viewsOf } from "../../rules/views";
import { sentence } from "../../shared/text";
import { captionOf, type PuzzleDocument, type Source } from "../../state/state";
import type { Engine } from "../../workers/engine";
import { loadVariants } from "../../workers/page-bindings";
import { documentOf } from "./order";
import { generator } from "./queue";

/** The columns and rows of a page, by its number of puzzles from 1. */
const GRIDS = [
  [1, 1],
  [1, 2],
  [2, 2],
  [2, 2],
  [2, 3],
  [2, 3],
] as const;
export const MOST_A_PAGE = GRIDS.length;

export interface Exercise extends PuzzleDocument {
  /** Its first solution, and whether that is the only one. */
  answer?: { digits: number[]; isLast: boolean };
  /** Its picture, and that of its answer. */
  pictures: [Element, Element];
}

/** Each next seed gives the next puzzle, so any one can be made again alone. */
export async function* generated(order: Order, signal: AbortSignal): AsyncIterable<PuzzleDocument> {
  for (let seed = order.seed; ; seed = BigInt.asUintN(64, seed + 1n)) {
    const made = await generator.run("generate", [{ ...order, seed }], signal);
    if (made.kind === "refused") throw new Error(sentence(made.message));
    yield documentOf(made.puzzle, { ...order, seed }, made.difficulty);
  }
}

/** Throws at a row that gave no puzzle, since leaving it out would go unseen on paper. */
export async function* collected(
  source: Source,
  from: number,
  { reader }: Engine,
  signal: AbortSignal,
): AsyncIterable<PuzzleDocument> {
  for (let index = from; ; index++) {
    const [row] = (await reader.run("read", [source, index, 1], signal)).rows;
    if (!row) return;
    if (row.kind === "error")
      throw new Error(`Puzzle ${index + 1} was not read. ${sentence(row.message)}`);
    yield { ...captionOf(row), puzzle: row.puzzle };
  }
}

export async function exerciseOf(
  doc: PuzzleDocument,
  letters: boolean,
  signal: AbortSignal,
): Promise<Exercise> {
  const { puzzle } = doc;
  // Its rules are to be put in words.
  if (puzzle.rules) await loadVariants();
  const answer = await generator.run("step", [puzzle, "first", []], signal);
  const symbols = letters ? "1-g" : undefined;
  const picture = async (digits?: number[]) => {
    const svg = await generator.run("picture", [puzzle, undefined, symbols, digits], signal);
    return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  };
  return { ...doc, answer, pictures: [await picture(), await picture(answer?.digits)] };
}

function figure(exercise: Exercise, index: number, isAnswer: boolean) {
  const { puzzle, title, author, description, answer, pictures } = exercise;
  const several = answer?.isLast ? "" : "The first of several solutions.";
  const rules = description ?? rulesInWords(puzzle.rules, viewsOf(puzzle.rules)).join(" ");
  const remark = isAnswer ? (answer ? several : "No solution.") : rules;
  return html`<figure>
    <figcaption><b>${index + 1}.</b> <bdi>${title}</bdi> ${author && html`by <bdi>${author}</bdi>`}</figcaption>
    ${pictures[isAnswer ? 1 : 0]}
    <p dir="auto">${remark}</p>
  </figure>`;
}

/** The puzzles, and on later pages their answers, six to a page unless they are large. */
export function pagesOf(exercises: Exercise[], perPage: number) {
  const pages = (each: number, isAnswer: boolean) =>
    Array.from({ length: Math.ceil(exercises.length / each) }, (_, page) => {
      const start = page * each;
      const figures = exercises
        .slice(start, start + each)
        .map((exercise, at) => figure(exercise, start + at, isAnswer));
      return html`<section data-grid=${GRIDS[each - 1]?.join("x")}>
        <h2 ?hidden=${!isAnswer}>Answers</h2><div>${figures}</div>
      </section>`;
    });
  const areSmall = exercises.every(({ puzzle }) => puzzle.givens.length <= 81);
  return [...pages(perPage, false), ...pages(areSmall ? MOST_A_PAGE : perPage, true)];
}
