// Exact counts against the baseline, and jumps against counts.
import { assertSame, assertSolves, bestOf, largestBy } from "../measure";
import { dataRows, EMPTY_GRID, fileOf, peers, runs, sampled, slowestGrids } from "../settings";
import { cost, megabytes, type Row, speedUps, time } from "../table";
import { lexidoku, peakMemory, run, timing } from "./command";

/** Counts take up to a second each, and there are many. */
export const countRuns = Math.min(runs, 3);
const QUICK_JUMP = 0.05;

/** The rows of counts.tsv with this many givens, the quickest first. */
export function knownCounts(fewest: number, most: number) {
  const rows = dataRows("counts.tsv").filter(([givens]) => +givens >= fewest && +givens <= most);
  const sample = sampled(rows, 3);
  return { puzzles: sample.map((row) => row[1]), counts: sample.map((row) => row[2]) };
}

/** Checks the counts, and times ours at their best and each baseline, which is slow, once. */
async function raceCounts(fewest: number, most: number) {
  const { puzzles, counts } = knownCounts(fewest, most);
  const file = fileOf(puzzles);
  assertSame("lexidoku", run(lexidoku("count", file)).lines, counts);
  const others = peers("COUNT").map(({ name, value }): [string, number] => {
    const { lines, seconds } = run({ script: value, args: [file] });
    const answers = lines.map((line) => line.split(/\s/)[0] ?? "");
    assertSame(name, answers, counts);
    return [name, seconds];
  });
  const [ours] = await bestOf([timing(lexidoku("count", file))], countRuns);
  return { ours, others, counts };
}

export async function* denseCounts(): AsyncIterable<Row> {
  const { ours, others } = await raceCounts(11, 81);
  yield* speedUps("Counts, all with 11 or more givens", ours, others, 2);
}

export async function* sparseCounts(): AsyncIterable<Row> {
  const { ours, others } = await raceCounts(1, 10);
  yield* speedUps("Counts, all with 1 to 10 givens", ours, others, 5);
}

/** A jump to some thousandths of the way through the list, checked by ranking what it finds. */
function checkedJump(puzzle: string, count: string, thousandths: bigint) {
  const [file, position] = [fileOf([puzzle]), `${(BigInt(count) * thousandths) / 1000n || 1n}`];
  const jump = lexidoku(`solve --format line --limit 1 --from ${position}`, file);
  const found = run(jump).lines;
  assertSolves("a jump", puzzle, found[0]);
  assertSame("rank", run(lexidoku("rank", file, fileOf(found))).lines, [position]);
  return timing(jump);
}

export async function* emptyGrid(): AsyncIterable<Row> {
  const { ours, others, counts } = await raceCounts(0, 0);
  yield* speedUps("Empty grid, the count", ours, others, 100);
  const places = sampled([618n, 1n, 137n, 500n, 871n, 1000n], 1);
  const trials = places.map((place) => checkedJump(EMPTY_GRID, counts[0] ?? "", place));
  const slowest = Math.max(...(await bestOf(trials, countRuns)));
  yield* speedUps(`Empty grid, the slowest of ${places.length} jumps`, slowest, others, 100);
}

export async function* slowestCounts(): AsyncIterable<Row> {
  const count = (puzzle: string, threads = 1) =>
    lexidoku(`count --threads ${threads}`, fileOf([puzzle]));
  const grids = slowestGrids();
  const trials = grids.map((puzzle) => timing(count(puzzle)));
  const times = await bestOf(trials, countRuns);
  const seconds = Math.max(...times);
  const slowest = grids[times.indexOf(seconds)] ?? "";
  console.error(`  the slowest is ${slowest}`);
  const earlier: [string, number][] = [];
  for (const { name, value } of peers("EARLIER")) {
    const theirs = timing({ script: value, args: ["count", fileOf([slowest])] });
    earlier.push([name, (await bestOf([theirs], countRuns))[0]]);
  }
  yield* speedUps("Count, the slowest known grid", seconds, earlier, 2);

  assertSame("two threads", run(count(slowest, 2)).lines, run(count(slowest)).lines);
  const [shared] = await bestOf([timing(count(slowest, 2))], countRuns);
  yield* speedUps("The same on two threads", shared, [["one thread", seconds]]);
  yield { what: "The same, peak memory", ours: megabytes(await peakMemory(count(slowest))) };
}

export async function* jumps(): AsyncIterable<Row> {
  for (const [puzzle, position, solution] of sampled(dataRows("positions.tsv"), 3)) {
    const jump = lexidoku(`solve --format line --limit 1 --from ${position}`, fileOf([puzzle]));
    assertSame("a jump", run(jump).lines, [solution]);
  }
  const results = [];
  for (const puzzle of [...knownCounts(1, 81).puzzles, ...slowestGrids()]) {
    const counting = lexidoku("count", fileOf([puzzle]));
    const jumping = checkedJump(puzzle, run(counting).lines[0] ?? "", 618n);
    const [count, jump] = await bestOf([timing(counting), jumping], Math.min(runs, 2));
    results.push({ puzzle, count, jump, allowed: Math.max(3 * count, QUICK_JUMP) });
  }
  const misses = results.filter(({ jump, allowed }) => jump > allowed);
  for (const { puzzle, count, jump } of misses) {
    console.error(`  ${puzzle} jumps in ${time(jump)} and counts in ${time(count)}`);
  }
  const worst = largestBy(results, ({ jump, allowed }) => jump / allowed);
  const what = `Jump, the worst of ${results.length} grids (${misses.length} miss)`;
  yield {
    ...cost(what, worst.jump, ["its count", worst.count], 3),
    target: { text: "<= 3x or 50 ms", met: misses.length === 0 },
  };
}
