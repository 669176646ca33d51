// What a caller passes, checked and turned into what the solver takes.
import type { Puzzle as SolverPuzzle } from "lexidoku-wasm";
import { plural } from "../shared/numbers";
import { Refusal } from "../solver/queue";
import { shapeOf } from "../state/shape";
import type { Options, Puzzle } from "./types.js";
import { reader } from "./workers";

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

const shown = (value: unknown) => (typeof value === "string" ? `"${value}"` : String(value));

/** The commonest two forms, which spare a page the download of the reader. */
function classicGivens(puzzle: Puzzle): number[] | undefined {
  if (typeof puzzle === "string") {
    const line = puzzle.trim();
    return /^[\d.]{81}$/.test(line) ? [...line].map((cell) => Number(cell) || 0) : undefined;
  }
  const isNine = (list: unknown): list is unknown[] => Array.isArray(list) && list.length === 9;
  const cells = isNine(puzzle) && [...puzzle].every(isNine) ? puzzle.flat() : [];
  const digits = cells.filter((cell) => typeof cell === "number" && /^\d$/.test(`${cell}`));
  return digits.length === 81 ? (digits as number[]) : undefined;
}

/** JSON would write NaN as null, which reads as a blank, and a typed array as an object. */
function plainValue(_key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isInteger(value)) {
    throw new TypeError(`The puzzle holds ${value}, which is not a whole number.`);
  }
  if (typeof value === "bigint") return Number(value);
  return isList(value) ? Array.from(value) : value;
}

export async function readPuzzle(
  puzzle: Puzzle,
  { ignoreUnread, box, symbols }: Options,
  signal: AbortSignal,
): Promise<SolverPuzzle> {
  const isText = typeof puzzle === "string";
  if (
    !isText &&
    !Array.isArray(puzzle) &&
    Object.prototype.toString.call(puzzle) !== "[object Object]"
  ) {
    const kind = Object(puzzle) === puzzle ? `a ${Object(puzzle).constructor.name}` : shown(puzzle);
    throw new TypeError(
      `A puzzle is text, rows of numbers or a puzzle file's object, and not ${kind}.`,
    );
  }
  const givens = classicGivens(puzzle);
  if (givens && !box) return { givens };
  const text = isText ? puzzle : JSON.stringify(puzzle, plainValue);
  return reader.run("readPuzzle", [text, { ignoreUnread, box, symbols }], signal).catch((error) => {
    if (isText || !(error instanceof Refusal)) throw error;
    throw new Refusal(error.message.replace(/^line 1: /, ""));
  });
}

export function wholeNumber(what: string, value: unknown, least: bigint): bigint {
  if (typeof value === "number" && value > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${what} as large as ${value} is not exact as a number: pass a BigInt.`);
  }
  const whole = Number.isInteger(value) ? BigInt(value as number) : value;
  if (typeof whole === "bigint" && whole >= least) return whole;
  throw new RangeError(`${what} is a whole number from ${least}, and not ${shown(value)}.`);
}

/** A value for each cell, in reading order, from rows that must fit the board. */
function cellsOf(what: string, rows: unknown, puzzle: SolverPuzzle): unknown[] {
  const { width, height } = shapeOf(puzzle);
  const fits = (list: unknown, length: number) => isList(list) && list.length === length;
  const all = isList(rows) ? Array.from(rows) : [];
  if (!fits(all, height) || !all.every((row) => fits(row, width))) {
    throw new TypeError(`${what} must be ${plural(height, "row")} of ${plural(width, "cell")}.`);
  }
  return all.flatMap((row) => Array.from(row as ArrayLike<unknown>));
}

function checkedDigit(what: string, digit: unknown, puzzle: SolverPuzzle, least: number): number {
  const { size } = shapeOf(puzzle);
  if (typeof digit === "number" && Number.isInteger(digit) && digit >= least && digit <= size)
    return digit;
  throw new RangeError(`${what} must hold digits from 1 to ${size}, and not ${shown(digit)}.`);
}

export const digitsOf = (what: string, rows: unknown, puzzle: SolverPuzzle): number[] =>
  cellsOf(what, rows, puzzle).map((digit) => checkedDigit(what, digit ?? 0, puzzle, 0));

/** Pencil marks as masks, where bit 0 stands for 1. */
export function masksOf(rows: unknown, puzzle: SolverPuzzle): number[] {
  const bit = (digit: unknown) => 1 << (checkedDigit("The marks", digit, puzzle, 1) - 1);
  return cellsOf("The marks", rows, puzzle).map((marks) =>
    [marks ?? []].flat().reduce((mask: number, digit) => mask | bit(digit), 0),
  );
}
