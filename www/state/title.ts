// How long a puzzle's title and notes outlive its edits.
import type { Puzzle } from "lexidoku-wasm";
import { kindOf } from "./shape";
import { captionOf, type PuzzleDocument } from "./state";

/** How the note on a generated puzzle starts. */
export const GENERATED = "generated from seed";
/** A generated title, which a saved file or game may hold without its note. */
const RATED = /^(Easy|Medium|Hard|Expert) (sudoku$|\d+×\d+ )|^Puzzle of the day, /;
/** An edit of more cells than this is no mended typo, but another puzzle. */
const TYPO_CELLS = 4;

export const isGenerated = ({ title = "", notes }: PuzzleDocument) =>
  RATED.test(title) || Boolean(notes?.[0]?.startsWith(GENERATED));

const kind = ({ rules = { size: 9 } }: Puzzle) => kindOf(rules);

/** The caption that no edit drops: one that the user wrote. */
export const ownCaption = (doc: PuzzleDocument) =>
  doc.isOwn ? { ...captionOf(doc), isOwn: true } : {};

/** The document of an edited puzzle. A difficulty and a seed would be untrue after any edit. */
export function withPuzzle(doc: PuzzleDocument, puzzle: Puzzle): PuzzleDocument {
  // A setter who opens their file again must not lose its rules text by working on it.
  if (doc.isOwn || doc.author || doc.description) {
    // What was left unread is unread still.
    const notes = doc.notes?.filter((note) => !note.startsWith(GENERATED));
    return { ...captionOf(doc), isOwn: doc.isOwn, notes, puzzle };
  }
  const isBare = !doc.title && !doc.notes?.length;
  if (isBare || isGenerated(doc) || kind(doc.puzzle) !== kind(puzzle)) return { puzzle };
  const edited = puzzle.givens.flatMap((given, cell) =>
    given !== doc.puzzle.givens[cell] || doc.edited?.includes(cell) ? cell : [],
  );
  return edited.length > TYPO_CELLS ? { puzzle } : { ...doc, puzzle, edited };
}
