// An archive of judge inputs, each with the output that is expected of it.
import { strToU8, zipSync } from "fflate";
import { type Puzzle, solutionText } from "lexidoku-wasm";
import { randomBelow } from "../../shared/numbers";
import { save } from "../../shared/save";
import type { Engine } from "../../workers/engine";
import { judgeInput } from "./text";

const SEEDS = 1_000_000_000n;
/** More than any case has. */
const ALL_SOLUTIONS = 100_000;

const README = `Each .in file is a puzzle, and its .out file has all its solutions in order.

none  no solution, though no two givens clash
one   exactly one solution
few   2 to 12 solutions
many  500 to 5,000 solutions
slow  one solution, after at least 3,000,000 placements of plain backtracking

./your-program < one-1.in | diff - one-1.out
`;

export async function saveTestCases({ streamer }: Engine, signal: AbortSignal): Promise<void> {
  const outputOf = async (puzzle: Puzzle) => {
    const first = await streamer.run("step", [puzzle, "first", []], signal);
    if (!first) return strToU8(solutionText(undefined, "grid"));
    return (await streamer.run("writeBatch", [puzzle, first.digits, ALL_SOLUTIONS, "grid"], signal))
      .text;
  };
  const cases = await streamer.run("testCases", [randomBelow(SEEDS)], signal);
  const files: Record<string, Uint8Array> = { "README.txt": strToU8(README) };
  for (const [at, { kind, puzzle }] of cases.entries()) {
    const name = `${kind}-${cases.slice(0, at + 1).filter((other) => other.kind === kind).length}`;
    files[`${name}.in`] = strToU8(judgeInput(puzzle));
    files[`${name}.out`] = await outputOf(puzzle);
  }
  const archive = zipSync(files) as Uint8Array<ArrayBuffer>;
  save(new File([archive], "test-cases.zip", { type: "application/zip" }));
}
