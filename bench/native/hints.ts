// How far the human techniques get, and how soon a hint comes.
import { existsSync } from "node:fs";
import { assertSolves, percentile } from "../measure";
import { classicSet, fileOf, Missing, publishedVariants } from "../settings";
import { IMMEDIATE, type Row, time, within } from "../table";
import { lexidoku, run, watch } from "./command";

const PLAYER = "target/release/examples/hints";
/** The percentage of each set to solve without the last resort. */
const AIMS = { "17clue": 99, top1465: 70 };
const LAST_RESORT = /forcing chain|case split/;

function coverage(set: string, aim: number): Row {
  const puzzles = classicSet(set);
  const ratings = run(lexidoku("rate", fileOf(puzzles))).lines;
  const rated = ratings.filter((rating) => /^(easy|medium|hard|expert)\b/.test(rating));
  if (rated.length !== puzzles.length) throw new Error(`not every puzzle of ${set} was rated`);
  const solved = rated.filter((rating) => !LAST_RESORT.test(rating)).length;
  const percent = (100 * solved) / puzzles.length;
  return {
    what: `Solved without the last resort, ${set}`,
    ours: `${percent.toFixed(2)}%`,
    against: `${solved} of ${puzzles.length}`,
    target: { text: `>= ${aim}%`, met: percent >= aim },
  };
}

/** A puzzle that is not rated within five seconds counts as one that needs the last resort. */
async function variantCoverage(): Promise<Row> {
  let [solved, tried] = [0, 0];
  for (const file of publishedVariants()) {
    const { status, lines } = await watch(lexidoku("rate --time-limit 5", file), "pipe", [0, 3]);
    if (lines.includes("already solved")) continue;
    tried++;
    if (status === 0 && !LAST_RESORT.test(lines.join())) solved++;
  }
  return {
    what: "Solved without the last resort, published variants",
    ours: `${((100 * solved) / tried).toFixed(1)}%`,
    against: `${solved} of ${tried}`,
  };
}

/** The seconds of every hint on the way through each puzzle. */
function hintTimes(puzzles: string[]): number[] {
  if (!existsSync(PLAYER)) throw new Missing(`there is no ${PLAYER} (make bench)`);
  const { lines } = run({ script: `exec ${PLAYER} < "$1"`, args: [fileOf(puzzles)] });
  return puzzles.flatMap((puzzle, index) => {
    const [grid, ...microseconds] = (lines[index] ?? "").split(" ");
    assertSolves("taking hints", puzzle, grid);
    return microseconds.map((figure) => Number(figure) / 1e6);
  });
}

export async function* hints(): AsyncIterable<Row> {
  for (const [set, aim] of Object.entries(AIMS)) yield coverage(set, aim);
  yield await variantCoverage();
  const times = hintTimes(classicSet("top1465"));
  const usual = percentile(times, 99);
  yield {
    what: `A hint, 99th percentile of ${times.length} in top1465`,
    ours: time(usual),
    against: `median ${time(percentile(times, 50))}, slowest ${time(percentile(times, 100))}`,
    target: within(IMMEDIATE, usual),
  };
}
