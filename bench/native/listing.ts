// Long lists of solutions.
import { assertSame, assertSolves, bestOf, geometricMean, largestBy } from "../measure";
import { dataLines, fileOf, peers, sampled, slowestGrids, smoke } from "../settings";
import { cost, type Row, speedUps } from "../table";
import { race } from "./batches";
import { lexidoku, run, timing } from "./command";

const LIMIT = smoke ? 20_000 : 5_000_000;
const CHECKED = 20_000;
/** Its 102,397 solutions are few enough to compare as whole lists. */
const SHORT_LIST =
  "8..1.6....76389.....94..........4......8......98.35.....5...8.1..75...63......5..";

export const list = (format: string, limit: number, file: string) =>
  lexidoku(`solve --format ${format} --limit ${limit}`, file);

function checkAgainstPeers(): void {
  const file = fileOf([SHORT_LIST]);
  const ours = run(list("line", 1e6, file)).lines;
  for (const { name, value } of peers("LIST")) {
    assertSame(name, run({ script: value, args: [file, "1000000"] }).lines.sort(), ours);
  }
}

/** The start of the list is right and in order, and its last line is the one that a jump finds. */
function checkList(puzzle: string, file: string): void {
  const start = run(list("line", CHECKED, file)).lines;
  for (let index = 0; index < CHECKED; index++) assertSolves("lexidoku", puzzle, start[index]);
  assertSame("lexidoku", start, [...new Set(start)].sort());

  const whole = list("line", LIMIT, file);
  const last = run({ ...whole, script: `${whole.script} | tail -n 1` });
  const jump = run(lexidoku(`solve --format line --from ${LIMIT} --limit 1`, file));
  assertSame("the end of the list", last.lines, jump.lines);
}

export async function* listing(): AsyncIterable<Row> {
  checkAgainstPeers();
  const results = [];
  for (const [index, puzzle] of sampled(dataLines("many.txt"), 2).entries()) {
    const file = fileOf([puzzle]);
    checkList(puzzle, file);
    const [asLines, asGrids] = [list("line", LIMIT, file), list("grid", LIMIT, file)];
    const { ours, others } = await race(asLines, peers("LIST"), [file, String(LIMIT)], LIMIT);
    yield* speedUps(`Listing, a solution of many.txt line ${index + 1}`, ours, others, 1);
    const [line, grid] = await bestOf([timing(asLines), timing(asGrids)]);
    results.push({ ours, others, line: line / LIMIT, grid: grid / LIMIT });
  }

  const means: [string, number][] = [];
  for (const [at, { name }] of peers("LIST").entries()) {
    means.push([name, geometricMean(results.map(({ others }) => others[at]?.[1] ?? NaN))]);
  }
  const mean = geometricMean(results.map(({ ours }) => ours));
  yield* speedUps("Listing, geometric mean", mean, means, 12);
  const worst = largestBy(results, ({ line, grid }) => grid / line);
  yield cost("Listing as grids, the worst ratio", worst.grid, ["as lines", worst.line], 2);

  const hard = [
    ...sampled(dataLines("stalls/slow-list.txt"), 0),
    ...slowestGrids("slow-lists.txt"),
  ];
  for (const [index, puzzle] of hard.entries()) {
    const [file, what] = [fileOf([puzzle]), `Listing, a solution of slow grid ${index + 1}`];
    const short = list("line", CHECKED, file);
    const { ours, others } = await race(short, peers("LIST"), [file, `${CHECKED}`], CHECKED);
    yield* speedUps(what, ours, others, 1);
  }
}
