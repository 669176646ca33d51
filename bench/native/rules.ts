// Uniqueness of the published variants and of pencil-mark sudoku, and one hard puzzle on two threads.
import { existsSync, readdirSync } from "node:fs";
import { assertSame, bestOf } from "../measure";
import { compare, type Result, TIME_LIMIT } from "../rules";
import {
  dataLines,
  dataPath,
  fileOf,
  issFiles,
  Missing,
  type Peer,
  peers,
  runs,
  sampled,
} from "../settings";
import { megabytes, type Row, speedUp, speedUps } from "../table";
import { lexidoku, peakMemory, run, timing } from "./command";

/** Notes on the files would flood standard error. */
const UNIQUENESS = "count --limit 2 2>/dev/null";
const TIMER = "target/release/examples/uniqueness";
/** Seconds. Longer work is timed once. */
const LONG_RUN = 2;
const MEMORY_LIMIT = 256e6;

/** The time that a program reports, from reading the text to the count. */
function reportedTime({ name, value }: Peer, path: string, count: string): number {
  const [line = ""] = run({ script: value, args: [path, `${runs}`, `${TIME_LIMIT}`] }).lines;
  if (line === "") return TIME_LIMIT;
  const [found = "", seconds] = line.split(" ");
  assertSame(`${name}, on ${path}`, [found], [count]);
  return Number(seconds);
}

export async function* publishedRules(): AsyncIterable<Row> {
  if (!existsSync(TIMER)) throw new Missing(`there is no ${TIMER} (make bench)`);
  const [own, rivals] = [{ name: "lexidoku", value: `exec ${TIMER} "$@"` }, peers("RULES")];
  const measured = issFiles().map(({ name, path, count }) => ({
    name,
    path,
    count,
    ours: reportedTime(own, path, count),
    others: rivals.map((peer) => reportedTime(peer, path, count)),
  }));
  for (const [at, { name: peer }] of rivals.entries()) {
    const results = measured.map((it): Result => ({ ...it, theirs: it.others[at] ?? NaN }));
    yield* compare("Variants", peer, results, { all: 5, hard: 3, worst: 0.7 });
  }

  const finished = measured.filter(({ ours }) => ours < TIME_LIMIT);
  yield { what: `Variants, finished of ${measured.length}`, ours: `${finished.length}` };
  let bytes = 0;
  for (const { name, path, count } of finished.toSorted((a, b) => b.ours - a.ours).slice(0, 4)) {
    const on = (threads: number) => lexidoku(`${UNIQUENESS} --threads ${threads}`, path);
    assertSame("two threads", run(on(2)).lines, [count]);
    bytes = Math.max(bytes, await peakMemory(on(2)));
    const [one, two] = await bestOf([timing(on(1)), timing(on(2))], Math.min(runs, 2));
    yield speedUp(`Two threads, ${name}`, two, ["one thread", one], 1.6);
  }
  const target = { text: "< 256 MB", met: bytes < MEMORY_LIMIT };
  yield { what: "Of these, the highest peak memory", ours: megabytes(bytes), target };
}

/** A puzzle file's candidates as a line of 729 characters. */
function marksLine(path: string): string {
  const file = run(lexidoku("convert --format json 2>/dev/null", path)).lines.join("");
  const { givens, candidates } = JSON.parse(file) as {
    givens: number[][];
    candidates: number[][][];
  };
  const allowed = candidates.flat().map((marks, cell) => {
    const given = givens.flat()[cell];
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].map((it) =>
      (given ? it === given : marks.includes(it)) ? it : ".",
    );
  });
  return allowed.flat().join("");
}

/** Those of the published variants, and then each collection that the data has. */
function* markSets(): Iterable<[string, string[]]> {
  const published = issFiles().filter(({ name }) => name.includes("hard-pencilmarks"));
  if (published.length > 0) yield ["rules/", published.map(({ path }) => marksLine(path))];
  for (const set of readdirSync(dataPath("pencilmarks")).sort()) {
    yield [set, sampled(dataLines(`pencilmarks/${set}`), 2)];
  }
}

export async function* pencilMarks(): AsyncIterable<Row> {
  for (const [set, puzzles] of markSets()) {
    const file = fileOf(puzzles);
    const command = lexidoku(UNIQUENESS, file);
    const { lines, seconds } = run(command);
    const rivals = peers("MARKS").map(({ name, value }) => {
      const theirs = { script: value, args: [file] };
      const first = run(theirs);
      assertSame(name, first.lines, lines);
      return { name, command: theirs, seconds: first.seconds };
    });
    const trials = [command, ...rivals.map((it) => it.command)].map(timing);
    const once = [seconds, ...rivals.map((it) => it.seconds)];
    const [ours = NaN, ...times] = seconds > LONG_RUN ? once : await bestOf(trials);
    const others = rivals.map(({ name }, at): [string, number] => [
      name,
      (times[at] ?? NaN) / puzzles.length,
    ]);
    const what = `Pencil marks, a puzzle of the ${puzzles.length} in ${set}`;
    yield* speedUps(what, ours / puzzles.length, others, 1);
  }
}
