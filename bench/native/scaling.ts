// Ten times the work should cost ten times the time and the same memory.
import { bestOf } from "../measure";
import { classicSet, EMPTY_GRID, fileOf, runs, smoke } from "../settings";
import { cost, megabytes, type Row } from "../table";
import { type Command, lexidoku, peakMemory, timing } from "./command";
import { list } from "./listing";

const MEMORY_LIMIT = 32e6;
/** Ten, and room for noise. */
const TIME_CEILING = 11;

async function* tenfold(what: string, once: Command, tenTimes: Command): AsyncIterable<Row> {
  const [small, large] = await bestOf([timing(once), timing(tenTimes)], Math.min(runs, 3));
  yield cost(`Ten times the ${what}, time`, large, ["once", small], TIME_CEILING);

  const [smallPeak, largePeak] = [await peakMemory(once), await peakMemory(tenTimes)];
  yield {
    what: `Ten times the ${what}, peak memory`,
    ours: megabytes(largePeak),
    against: `once ${megabytes(smallPeak)}`,
    ratio: largePeak / smallPeak,
    target: { text: "< 32 MB", met: largePeak < MEMORY_LIMIT },
  };
}

export async function* scaling(): AsyncIterable<Row> {
  const [empty, limit] = [fileOf([EMPTY_GRID]), smoke ? 50_000 : 5_000_000];
  yield* tenfold("solutions", list("line", limit, empty), list("line", 10 * limit, empty));

  const puzzles = classicSet("17clue");
  const solve = (copies: number) =>
    lexidoku("solve --limit 1 --format line --threads 2", fileOf(puzzles, copies));
  yield* tenfold("puzzles", solve(2), solve(20));
}
