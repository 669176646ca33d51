// The rows that the reader gives.
import type { Row } from "lexidoku-wasm";
import type { PuzzleDocument } from "../../state/state";

export const PAGE_ROWS = 8;
/** No position has as many digits as a classic grid has cells. */
export const GRID_LENGTH = 81;
const TITLE_LENGTH = 200;

export type PuzzleRow = Extract<Row, { kind: "puzzle" }>;

export const shortened = (title: string | undefined) =>
  title && title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH)}…` : title;

export const documentOf = ({
  puzzle,
  title,
  author,
  description,
  notes,
}: PuzzleRow): PuzzleDocument => ({
  puzzle,
  notes,
  author,
  description,
  title: shortened(title),
});

/** What a person could settle about a row that gave no puzzle. */
export const questionOf = (row?: Row) => (row?.kind === "error" ? row.question : undefined);
