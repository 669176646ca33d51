// Files of puzzles: uniqueness, first solutions, and two threads against one.
import { assertSame, assertSolves, bestOf } from "../measure";
import { classicSet, fileOf, type Peer, peers, SETS } from "../settings";
import { type Row, speedUp, speedUps } from "../table";
import { type Command, lexidoku, run, timing } from "./command";

const UNIQUENESS = "count --limit 2";
const FIRST = "solve --limit 1 --format line";
/** Seconds. A set is repeated up to this, as some take little longer than starting a process. */
const LONG_BATCH = 0.5;

/** Our time and each peer's, divided by `items`. The peers get `args` as $1, $2 and so on. */
export async function race(ours: Command, rivals: Peer[], args: string[], items: number) {
  const theirs = rivals.map((peer) => timing({ script: peer.value, args }));
  const [ourTime, ...times] = await bestOf([timing(ours), ...theirs]);
  const others = rivals.map(({ name }, at): [string, number] => [name, (times[at] ?? NaN) / items]);
  return { ours: ourTime / items, others };
}

export async function* uniqueness(): AsyncIterable<Row> {
  for (const set of SETS) {
    const puzzles = classicSet(set);
    const file = fileOf(puzzles);
    const command = lexidoku(UNIQUENESS, file);
    const answers = run(command).lines;
    assertSame("lexidoku", answers, Array(puzzles.length).fill(set === "serg_multi" ? "2" : "1"));
    for (const { name, value } of peers("UNIQUE")) {
      assertSame(name, run({ script: value, args: [file] }).lines, answers);
    }
    const { ours, others } = await race(command, peers("UNIQUE"), [file], puzzles.length);
    yield* speedUps(`Uniqueness, a puzzle of ${set}`, ours, others, 1);
  }
}

export async function* firstSolution(): AsyncIterable<Row> {
  for (const set of SETS) {
    const puzzles = classicSet(set);
    const file = fileOf(puzzles);
    const command = lexidoku(FIRST, file);
    const check = (name: string, { lines }: { lines: string[] }) => {
      for (const [index, puzzle] of puzzles.entries()) assertSolves(name, puzzle, lines[index]);
    };
    check("lexidoku", run(command));
    for (const { name, value } of peers("FIRST")) check(name, run({ script: value, args: [file] }));

    const { ours, others } = await race(command, peers("FIRST"), [file], puzzles.length);
    yield* speedUps(`First solution, a puzzle of ${set}`, ours, others, 1);
  }
}

export async function* twoThreads(): AsyncIterable<Row> {
  for (const set of SETS) {
    const puzzles = classicSet(set);
    for (const [job, options] of Object.entries({ uniqueness: UNIQUENESS, solution: FIRST })) {
      const copies = Math.ceil(LONG_BATCH / run(lexidoku(options, fileOf(puzzles))).seconds);
      const file = fileOf(Array.from({ length: copies }, () => puzzles).flat());
      const on = (threads: number) => lexidoku(`${options} --threads ${threads}`, file);
      assertSame("two threads", run(on(2)).lines, run(on(1)).lines);
      // Two processes that share nothing show what the machine's second core can give at best.
      const twice = { script: `(${on(1).script}) & (${on(1).script}); wait`, args: [file] };
      const [one, two, both] = await bestOf([timing(on(1)), timing(on(2)), timing(twice)]);
      const what = `Two threads, ${job}, ${set} x ${copies}`;
      yield speedUp(what, two, ["one thread", one], 1.8);
      yield speedUp("The same, as half of two whole processes", both / 2, ["one thread", one]);
    }
  }
}
