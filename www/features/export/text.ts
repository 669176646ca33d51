// The puzzle as text. One with rules needs their module loaded.
import { type Puzzle, puzzleFile, solutionText } from "lexidoku-wasm";
import type { PuzzleDocument } from "../../state/state";

/** A ruled grid with 0 for a blank, which holds neither rules nor pencil marks. */
export const judgeInput = ({ givens }: Puzzle) => `${solutionText(givens, "grid").trimEnd()}\n`;

export const fileText = ({ puzzle, title, author, description }: PuzzleDocument) =>
  `${JSON.stringify({ name: title, author, description, ...JSON.parse(puzzleFile(puzzle)) })}\n`;

export const isPlain = ({ rules, candidates }: Puzzle) => !rules && !candidates;

/** The line that every sudoku program reads, where that holds the whole puzzle. */
export const puzzleText = (doc: PuzzleDocument) =>
  isPlain(doc.puzzle) ? doc.puzzle.givens.map((given) => given || ".").join("") : fileText(doc);
