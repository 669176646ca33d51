// How long a puzzle's title and notes outlive its edits.
import type { Puzzle } from "lexidoku-wasm";
import { kindOf } from "./shape";
import type { PuzzleDocument } from "./state";

/** How the note on a generated puzzle starts. */
export const GENERATED = "generated from seed";
/** A generated title, which a saved file or game may hold without its note. */
const RATED = /^(Easy|Medium|Hard|Expert) (sudoku$|\d+×\d+ )/;
/** An edit of more cells than this is no mended typo, but another puzzle. */
const TYPO_CELLS = 4;

export const isGenerated = ({ title = "", notes }: PuzzleDocument) =>
  RATED.test(title) || Boolean(notes?.[0]?.startsWith(GENERATED));

const kind = ({ rules = { size: 9 } }: Puzzle) => kindOf(rules);

/** The document of an edited puzzle. A difficulty and a seed would be untrue after any edit. */
export function withPuzzle(doc: PuzzleDocument, puzzle: Puzzle): PuzzleDocument {
  const isBare = !doc.title && !doc.notes?.length;
  if (isBare || isGenerated(doc) || kind(doc.puzzle) !== kind(puzzle)) return { puzzle };
  const edited = puzzle.givens.flatMap((given, cell) =>
    given !== doc.puzzle.givens[cell] || doc.edited?.includes(cell) ? cell : [],
  );
  return edited.length > TYPO_CELLS ? { puzzle } : { ...doc, puzzle, edited };
}
