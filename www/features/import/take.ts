// What the puzzles that were read do to the board. Solutions and stray text never replace its puzzle.
import { isSolution, type Page, type Puzzle } from "lexidoku-wasm";
import { groupDigits } from "../../shared/numbers";
import { exactTotal, guess, requestSeek } from "../../state/answer";
import { isSame, load } from "../../state/editing";
import { shapeOf } from "../../state/shape";
import { isEmpty, type Notice, notify, type Source, type State } from "../../state/state";
import type { Update } from "../../state/store";
import { documentOf, type PuzzleRow } from "./rows";

/** The classic grid's count has 22 digits. */
const CLASSIC_GRIDS = 1e22;

export const puzzlesIn = ({ rows }: Page) =>
  rows.filter((row): row is PuzzleRow => row.kind === "puzzle");

const isFull = ({ givens }: Puzzle) => givens.every(Boolean);

export const seekGrid =
  (grid: number[], notice?: Notice): Update =>
  (state) =>
    requestSeek({ kind: "grid", grid })({ ...state, hidden: false, notice });

/** Several solutions, such as a program's output: the board goes to one, and all can be checked. */
export function takeOutput(grid: number[], output: Blob): Update {
  const update: Update = (state) => ({ ...state, output });
  const text = "That is a list of solutions. The board goes to the first.";
  return seekGrid(grid, { tone: "info", text, offer: { label: "Check the list", update } });
}

/** Puts the first puzzle on the board, and lists the others. Throws where there is none. */
function open(source: Source, page: Page): Update {
  const [row] = puzzlesIn(page);
  if (!row) throw new Error(page.rows.find((one) => one.kind === "error")?.message);
  if (page.total === 1) return load(documentOf(row));
  const chosen = page.start + page.rows.indexOf(row);
  return (state) => ({ ...load(documentOf(row))(state), collection: { source, page, chosen } });
}

/** Full grids are a question about the puzzle on the board: where do they come in its list? */
function takeFullGrids(source: Source, page: Page, state: State): Update | undefined {
  const { puzzle } = state.doc;
  const isOne = page.total === 1;
  // An output may start with its input.
  const grids = puzzlesIn(page)
    .map((row) => row.puzzle)
    .filter((read) => !isSame(read, puzzle));
  const fits = (grid: Puzzle) =>
    isFull(grid) && grid.givens.length === puzzle.givens.length && (puzzle.rules || !grid.rules);
  if (state.answer.fault || grids.length === 0 || !grids.every(fits)) return undefined;
  const solution = grids.find(({ givens }) => isSolution(puzzle, givens))?.givens;
  if (solution && isOne) return seekGrid(solution);
  if (isEmpty(puzzle)) return undefined;
  if (solution) return takeOutput(solution, source.file);
  const text = isOne
    ? "That full grid is not a solution of this puzzle."
    : "Those full grids are not solutions of this puzzle.";
  const label = isOne ? "Open it as a puzzle" : "Open them as puzzles";
  return notify({ tone: "error", text, offer: { label, update: open(source, page) } });
}

function mayHave({ answer }: State, position: bigint): boolean {
  const total = exactTotal(answer);
  if (total !== undefined) return position <= total;
  return answer.status === "found" && position < Math.max(CLASSIC_GRIDS, 10 * guess(answer));
}

/** The number that a text is: digits, perhaps in groups of three, or with a power of ten. */
export function numberIn(text: string): bigint | undefined {
  const [, digits, power = "0"] =
    /^([1-9]\d*|[1-9]\d{0,2}(?:[,_\s]\d{3})+)(?:e(\d\d?))?$/i.exec(text.trim()) ?? [];
  return digits ? BigInt(digits.replace(/\D/g, "")) * 10n ** BigInt(power) : undefined;
}

/**
 * A paste shorter than a classic grid may be a position, or read as a tiny puzzle by chance. Gives
 * nothing where it is to be taken like any other.
 */
export function takeShort(text: string, source: Source, page: Page, state: State) {
  const { puzzle } = state.doc;
  const [row] = puzzlesIn(page);
  const number = numberIn(text);
  const size = row && shapeOf(row.puzzle).size;
  const isTiny = size !== undefined && size < 9;
  const offer = row && { label: `Open it as a ${size}×${size} puzzle`, update: open(source, page) };
  const isProper = row?.solutions === 1 && !isFull(row.puzzle);
  if (isEmpty(puzzle) && isProper) return undefined;
  if (number && state.mode !== "play" && mayHave(state, number)) {
    const notice: Notice = { tone: "info", text: "That number is taken as a position.", offer };
    const seek = requestSeek({ kind: "position", position: number });
    return (later: State) => seek({ ...later, notice });
  }
  const isOfThisSize = size === shapeOf(puzzle).size && row?.solutions !== 0;
  const isMeant = number ? isOfThisSize && isProper : isOfThisSize || isProper;
  if (row ? !isTiny || isEmpty(puzzle) || isMeant : !number) return undefined;
  const cause =
    number && state.mode !== "play"
      ? `There is no solution ${groupDigits(number)}`
      : "That text may not be meant as a puzzle";
  return notify({ tone: "error", text: `${cause}. The grid is unchanged.`, offer });
}

/** Throws where nothing was read. */
export const take = (source: Source, page: Page, state: State): Update =>
  takeFullGrids(source, page, state) ?? open(source, page);
