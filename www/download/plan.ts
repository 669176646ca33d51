// What a download would hold, told before any of it is written.
import { bytesPerSolution, type Format } from "lexidoku-wasm";
import { byteSize, groupDigits, plural } from "../shared/numbers";
import { readPosition } from "../shared/position";

/** The browser holds the whole file until it is saved. */
const MAX_BYTES = 1_000_000_000n;

export interface Range {
  from: bigint;
  to: bigint;
  format: Format;
}

/** Without a range, the text says why there is nothing to start. */
export interface Plan {
  text: string;
  range?: Range;
}

export function plan(
  fromText: string,
  toText: string,
  format: Format,
  total: bigint | undefined,
): Plan {
  if (total === 0n) {
    return {
      text: "There is no solution, so the file holds just “-1”.",
      range: { from: 1n, to: 0n, format },
    };
  }
  const from = readPosition(fromText.trim() || "1", total);
  if (typeof from === "string") return { text: from };
  const to = toText.trim() ? readPosition(toText, total) : total;
  if (typeof to === "string") return { text: to };
  if (to === undefined)
    return { text: "The size follows once the solutions are counted. Or give a range." };
  if (to < from) return { text: "The range ends before it starts." };

  const [count, each] = [to - from + 1n, BigInt(bytesPerSolution(format))];
  const size = `${total ? "" : "At most "}${plural(count, "solution")}, ${byteSize(count * each)}.`;
  if (count * each <= MAX_BYTES) return { text: size, range: { from, to, format } };
  const limit = `${byteSize(MAX_BYTES)}: choose at most ${groupDigits(MAX_BYTES / each)} solutions`;
  return { text: `${size} A file from the page holds ${limit}, or use the command line.` };
}
