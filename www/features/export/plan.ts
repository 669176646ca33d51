// What a download would hold, told before any of it is written.
import { bytesPerSolution, type Format, type Puzzle, type Symbols } from "lexidoku-wasm";
import { byteSize, groupDigits, plural } from "../../shared/numbers";
import { readPosition } from "../../state/read-position";

/** The browser holds the whole file until it is saved. */
const MAX_BYTES = 1_000_000_000n;

/** Whose solutions are written, and how. */
interface Writing {
  puzzle: Puzzle;
  format: Format;
  symbols?: Symbols;
}

export interface Range extends Writing {
  from: bigint;
  to: bigint;
}

/** Without a range, the text says why there is nothing to start. */
export interface Plan {
  text: string;
  range?: Range;
}

export function plan(
  fromText: string,
  toText: string,
  writing: Writing,
  total: bigint | undefined,
): Plan {
  if (total === 0n) {
    return {
      text: "There is no solution, so the file holds just “-1”.",
      range: { from: 1n, to: 0n, ...writing },
    };
  }
  const from = readPosition(fromText.trim() || "1", total);
  if (typeof from === "string") return { text: from };
  const to = toText.trim() ? readPosition(toText, total) : total;
  if (typeof to === "string") return { text: to };
  if (to === undefined)
    return { text: "The size follows once the solutions are counted. Or give a range." };
  if (to < from) return { text: "The range ends before it starts." };

  const { format, puzzle, symbols } = writing;
  const [count, each] = [to - from + 1n, BigInt(bytesPerSolution(format, puzzle, symbols))];
  const size = `${total ? "" : "At most "}${plural(count, "solution")}, ${byteSize(count * each)}.`;
  if (count * each <= MAX_BYTES) return { text: size, range: { from, to, ...writing } };
  const limit = `${byteSize(MAX_BYTES)}: choose at most ${groupDigits(MAX_BYTES / each)} solutions`;
  return { text: `${size} A file from the page holds ${limit}, or use the command line.` };
}
