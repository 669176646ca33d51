// Other sizes and rules: first solutions, the census and peak memory.
import { assertSame, bestOf, largestBy } from "../measure";
import { fileOf, sampled, smoke } from "../settings";
import { IMMEDIATE, megabytes, type Row, time, within } from "../table";
import { assertSolvesSudoku, emptySudoku, type PuzzleFile, variantFiles } from "../variants";
import { type Command, lexidoku, peakMemory, run, timing, watch } from "./command";

const FIRST = "solve --limit 1 --format json";
const TIME_LIMIT = smoke ? 1 : 60;
const OUT_OF_TIME = 3;
/** A 25x25 grid with this part of its cells given should take no more than seconds. */
const WELL_GIVEN = { part: 0.55, seconds: 10 };
const MEMORY_LIMIT = 256e6;
/** In seconds, for the two largest figures. */
const CENSUS_AIM = 10;

/** Published counts: OEIS A002860, A000315, A107739, A291187 and A109741. */
const CENSUS: [options: string, count: string, seconds?: number][] = [
  ["--size 6 --latin", "812851200", IMMEDIATE],
  ["--size 6 --latin --reduced", "9408", IMMEDIATE],
  ["--size 7 --latin", "61479419904000"],
  ["--size 7 --latin --reduced", "16942080"],
  ["--size 4", "288"],
  ["--size 6", "28200960"],
  ["--size 9", "6670903752021072936960"],
  ["--size 8 --latin --reduced", "535281401856"],
  ["--size 9 --latin --reduced", "377597570964258816", CENSUS_AIM],
  ["--size 9 --essential", "5472730538", CENSUS_AIM],
];

/** The peak resident bytes of each piece of work. */
type Peaks = Map<string, number>;

const on = (options: string, puzzle: PuzzleFile) =>
  lexidoku(options, fileOf([JSON.stringify(puzzle)]));

async function* knownSolutions(peaks: Peaks): AsyncIterable<Row> {
  const results = [];
  for (const puzzle of variantFiles((file) => Boolean(file.solution))) {
    const command = on("solve --limit 2 --format json", puzzle);
    assertSame(puzzle.name, run(command).lines, [JSON.stringify(puzzle.solution)]);
    peaks.set(puzzle.name, await peakMemory(command));
    results.push({ name: puzzle.name, seconds: (await bestOf([timing(command)]))[0] });
  }
  const { name, seconds } = largestBy(results, (result) => result.seconds);
  const what = `The only solution, the slowest of ${results.length} files: ${name}`;
  yield { what, ours: time(seconds), target: within(IMMEDIATE, seconds) };
}

async function timed(what: string, command: Command, peaks: Peaks, limit?: number): Promise<Row> {
  peaks.set(what, await peakMemory(command));
  const [seconds] = await bestOf([timing(command)]);
  return { what, ours: time(seconds), target: limit ? within(limit, seconds) : undefined };
}

/** One run, which may meet the time limit. */
async function firstOfLarge(puzzle: PuzzleFile, peaks: Peaks): Promise<Row> {
  const command = on(`${FIRST} --time-limit ${TIME_LIMIT}`, puzzle);
  const { status, seconds, lines, bytes } = await watch(command, "pipe", [0, OUT_OF_TIME]);
  const stopped = status === OUT_OF_TIME;
  if (!stopped) assertSolvesSudoku(puzzle, lines[0]);
  peaks.set(puzzle.name, bytes);

  const part = puzzle.givens.flat().filter(Boolean).length / puzzle.size ** 2;
  const target = within(WELL_GIVEN.seconds, stopped ? Infinity : seconds);
  return {
    what: `First solution, ${puzzle.name}, ${Math.round(100 * part)}% given`,
    ours: stopped ? `stopped at ${TIME_LIMIT} s` : time(seconds),
    target: part >= WELL_GIVEN.part ? target : undefined,
  };
}

export async function* variants(): AsyncIterable<Row> {
  const peaks: Peaks = new Map();
  for (const [options, count, limit] of sampled(CENSUS, 2)) {
    const command = lexidoku(`census ${options}`);
    assertSame(`census ${options}`, run(command).lines, [count]);
    yield await timed(`census ${options}`, command, peaks, limit);
  }

  const empty = emptySudoku(16);
  assertSolvesSudoku(empty, run(on(FIRST, empty)).lines[0]);
  yield await timed(`First solution, ${empty.name}`, on(FIRST, empty), peaks, IMMEDIATE);

  yield* knownSolutions(peaks);
  for (const puzzle of variantFiles(({ size }) => size === 25)) {
    yield await firstOfLarge(puzzle, peaks);
  }

  const [name, bytes] = largestBy([...peaks], ([, bytes]) => bytes);
  const target = { text: "< 256 MB", met: bytes < MEMORY_LIMIT };
  yield { what: `Variants, the highest peak memory: ${name}`, ours: megabytes(bytes), target };
}
