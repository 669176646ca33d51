// Counts, jumps and diagnoses that a search through every solution, or every clue, would never end.
import { assertSame, bestOf } from "../measure";
import { dataPath, peers, runs, sampled } from "../settings";
import { IMMEDIATE, megabytes, type Row, speedUps, time, within } from "../table";
import { lexidoku, peakMemory, run, timing } from "./command";

const SOLUTION = "solve --limit 1 --format json --from";

/** The counts are published ones, or follow from them; that of marks4 comes with the data. */
const STALLS: [file: string, options: string, limit?: number, answer?: string][] = [
  ["four-4x4", "count", IMMEDIATE, `${288 ** 4}`],
  ["empty-6x6", `${SOLUTION} 28200960`, IMMEDIATE],
  ["empty-6x6", `${SOLUTION} 17428193`, IMMEDIATE],
  ["latin7", `${SOLUTION} 37994281500672`, IMMEDIATE],
  ["marks4", "count", undefined, "779775443480417402880"],
  ["25x25-45pc", "solve --limit 1"],
];

export async function* stalls(): AsyncIterable<Row> {
  let bytes = 0;
  for (const [name, options, limit, answer] of sampled(STALLS, 2)) {
    const command = lexidoku(options, dataPath(`stalls/${name}.json`));
    if (answer) assertSame(name, run(command).lines, [answer]);
    bytes = Math.max(bytes, await peakMemory(command));
    const [seconds] = await bestOf([timing(command)], Math.min(runs, 3));
    const target = limit ? within(limit, seconds) : undefined;
    yield { what: `${name}, ${options}`, ours: time(seconds), target };
  }
  yield { what: "Of these, the highest peak memory", ours: megabytes(bytes) };
  for (const file of sampled([dataPath("stalls/typo-25x25.json")], 0)) {
    const earlier = peers("EARLIER").map(({ name, value }): [string, number] => [
      name,
      run({ script: value, args: ["why", file] }).seconds,
    ]);
    yield* speedUps("typo-25x25, why", run(lexidoku("why", file)).seconds, earlier, 10);
  }
}
