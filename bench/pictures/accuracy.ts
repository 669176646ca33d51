// How many pictures the command line reads right.
import { spawnSync } from "node:child_process";
import { lexidoku } from "../native/command";
import { dataPath, dataRows, sampled } from "../settings";
import type { Row } from "../table";

export interface Sample {
  path: string;
  /** Every digit that it shows, as a line. */
  line: string;
  /** How many of those are a player's. */
  entries?: number;
}

function judge({ path, line, entries = 0 }: Sample) {
  const { script, args } = lexidoku("convert --format line --ignore-unread", path);
  const { stdout, stderr, status } = spawnSync("sh", ["-c", script, "sh", ...args], {
    encoding: "utf8",
  });
  const isRight = stdout.trim() === line;
  const isFlagged = status !== 0 || stderr.includes("the best reading is");
  const isSplit = isRight && Number(/(\d+) player's entr/.exec(stderr)?.[1] ?? 0) === entries;
  return { isRight, isFlagged, isSplit };
}

/** `floor` is the percentage that should be right. */
export function accuracy(name: string, samples: Sample[], floor: number): Row[] {
  const verdicts = samples.map(judge);
  const count = (test: (verdict: ReturnType<typeof judge>) => boolean) =>
    verdicts.filter(test).length;
  const of = (part: number) => `${part} of ${samples.length}`;
  const right = count(({ isRight }) => isRight);
  const silent = count(({ isRight, isFlagged }) => !isRight && !isFlagged);
  const split = {
    what: `${name}: right, with the entries told apart`,
    ours: of(count(({ isSplit }) => isSplit)),
  };
  return [
    {
      what: `${name}: whole grid right`,
      ours: of(right),
      target: { text: `>= ${floor}%`, met: 100 * right >= floor * samples.length },
    },
    {
      what: `${name}: right, with no cell in doubt`,
      ours: of(count(({ isRight, isFlagged }) => isRight && !isFlagged)),
    },
    ...(samples.some(({ entries }) => entries) ? [split] : []),
    {
      what: `${name}: wrong, with no cell in doubt`,
      ours: of(silent),
      target: { text: "0", met: silent === 0 },
    },
  ];
}

export async function* labelledPhotos(): AsyncIterable<Row> {
  const rows = sampled(dataRows("photos/labels.tsv"), 3);
  yield* accuracy(
    "Newspaper photos",
    rows.map(([file, line]) => ({ path: dataPath(`photos/${file}`), line })),
    97,
  );
}
