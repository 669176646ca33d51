// The wasm build in Chromium: uniqueness against other modules, and counts against native.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import type * as Bindings from "lexidoku-wasm";
import { assertSame, bestOf, largestBy, sum } from "../measure";
import { lexidoku, run, timing } from "../native/command";
import { countRuns, knownCounts } from "../native/counts";
import { compare, type Result, TIME_LIMIT } from "../rules";
import {
  classicSet,
  fileOf,
  issFiles,
  Missing,
  peers,
  runs,
  SETS,
  slowestGrids,
  textOf,
} from "../settings";
import { cost, megabytes, type Row, speedUp, time } from "../table";
import type { Browsing } from "./chromium";

const OUR_MODULE = "target/bindings/lexidoku.js";
/** Shorter native counts are mostly the start of the process. */
const SHORTEST_COMPARED = 0.02;

/** What bench/README.md asks of a module. */
interface Solver {
  sample?: number;
  prepare?(text: string): unknown;
  countUpToTwo(input: unknown): ArrayLike<number>;
}

/** Imports and starts a module in a page of its own. */
async function load<Module>(browsing: Browsing, path: string) {
  if (!existsSync(path)) throw new Missing(`there is no ${path}`);
  const [page, folder] = [await browsing.newPage(), browsing.serve(dirname(path))];
  await page.goto(folder);
  const handle = await page.evaluateHandle(async (url) => {
    const module = await import(url);
    const wasm = { module_or_path: url.replace(/\.m?js$/, "_bg.wasm") };
    const started: { memory?: WebAssembly.Memory } | undefined = await module.default?.(wasm);
    return { module: module as Module, memory: started?.memory };
  }, folder + basename(path));
  return Object.assign(handle, { page });
}

type Loaded<Module> = Awaited<ReturnType<typeof load<Module>>>;

const memoryOf = async (loaded: Loaded<unknown>) =>
  megabytes(await loaded.evaluate(({ memory }) => memory?.buffer.byteLength ?? NaN));

/** A trial that gives the seconds a puzzle, and checks the answers against the command line's. */
function uniquenessTrial(name: string, solver: Loaded<Solver>, puzzles: string[]) {
  const expected = run(lexidoku("count --limit 2", fileOf(puzzles))).lines;
  return async () => {
    const { seconds, answers } = await solver.evaluate(({ module }, text) => {
      const input = module.prepare?.(text) ?? text;
      const start = performance.now();
      const counts = module.countUpToTwo(input);
      return { seconds: (performance.now() - start) / 1e3, answers: Array.from(counts).join() };
    }, textOf(puzzles));
    assertSame(name, answers.split(","), expected);
    return seconds / puzzles.length;
  };
}

export async function* uniquenessInChromium(browsing: Browsing): AsyncIterable<Row> {
  const ours = await load<Solver>(browsing, OUR_MODULE);
  const rivals = [];
  for (const [kind, floor] of Object.entries({ WASM: 1, JS: 10 })) {
    for (const { name, value } of peers(kind)) {
      const solver = await load<Solver>(browsing, value);
      rivals.push({ name, floor, solver, sample: await solver.evaluate((at) => at.module.sample) });
    }
  }
  for (const set of SETS) {
    const [what, puzzles] = [`Chromium, uniqueness, a puzzle of ${set}`, classicSet(set)];
    const trials = rivals.map(({ name, solver, sample = puzzles.length }) => {
      const stride = Math.ceil(puzzles.length / sample);
      const spread = puzzles.filter((_, index) => index % stride === 0);
      return uniquenessTrial(name, solver, spread);
    });
    const [ourTime, ...times] = await bestOf([uniquenessTrial("wasm", ours, puzzles), ...trials]);
    if (rivals.length === 0) yield { what, ours: time(ourTime) };
    for (const [index, { name, floor, sample }] of rivals.entries()) {
      const label = sample ? `${name} (sample)` : name;
      yield speedUp(what, ourTime, [label, times[index] ?? NaN], floor);
    }
  }
}

export async function* countsInChromium(browsing: Browsing): AsyncIterable<Row> {
  const ours = await load<typeof Bindings>(browsing, OUR_MODULE);
  const results = [];
  for (const puzzle of [...knownCounts(0, 81).puzzles, ...slowestGrids()]) {
    const command = lexidoku("count", fileOf([puzzle]));
    const expected = run(command).lines;
    const givens = [...puzzle].map((cell) => Number(cell) || 0);
    const inWasm = async () => {
      const { count, seconds } = await ours.evaluate(({ module }, givens) => {
        const start = performance.now();
        const count = `${module.countShare({ givens }, 0, 1, () => {})}`;
        return { count, seconds: (performance.now() - start) / 1e3 };
      }, givens);
      assertSame("wasm", [count], expected);
      return seconds;
    };
    const [wasm, native] = await bestOf([inWasm, timing(command)], countRuns);
    results.push({ wasm, native });
  }
  const [wasm, native] = [sum(results.map((at) => at.wasm)), sum(results.map((at) => at.native))];
  yield cost(`Chromium, counts, all of ${results.length} grids`, wasm, ["native", native], 4);
  const long = results.filter((at) => at.native >= SHORTEST_COMPARED);
  if (long.length > 0) {
    const worst = largestBy(long, (at) => at.wasm / at.native);
    const what = `Chromium, counts, the worst of the ${long.length} long ones`;
    yield cost(what, worst.wasm, ["native", worst.native], 4);
  }
  yield { what: "Chromium, counts, one worker's peak wasm memory", ours: await memoryOf(ours) };
}

export async function* censusInChromium(browsing: Browsing): AsyncIterable<Row> {
  const ours = await load<typeof Bindings>(browsing, OUR_MODULE);
  for (const kind of ["reduced", "essential"]) {
    const command = lexidoku(`census --size 9 --${kind}`);
    const expected = run(command).lines;
    const inWasm = async () => {
      const { count, seconds } = await ours.evaluate(({ module }, kind) => {
        const start = performance.now();
        const count =
          kind === "reduced"
            ? module.census(kind, 9, 0).count
            : module.countEssentiallyDifferent(9, () => {});
        return { count: `${count}`, seconds: (performance.now() - start) / 1e3 };
      }, kind);
      assertSame("wasm", [count], expected);
      return seconds;
    };
    const [wasm, native] = await bestOf([inWasm, timing(command)], countRuns);
    yield cost(`Chromium, census --size 9 --${kind}`, wasm, ["native", native], 4);
  }
}

/** The least seconds for one puzzle, in a page that is closed where that passes the time limit. */
async function timeInPage(browsing: Browsing, path: string, text: string, count: string) {
  const solver = await load<Solver>(browsing, path);
  const measured = solver.evaluate(
    ({ module }, [text, runs]) => {
      const [times, answers, begun] = [[] as number[], new Set(), performance.now()];
      // A quick puzzle is repeated until the code is warm and the coarse clock has moved.
      while (performance.now() - begun < (times.length < runs ? 1500 : 300)) {
        const start = performance.now();
        let copies = 0;
        for (; copies === 0 || performance.now() - start < 20; copies++) {
          answers.add(module.countUpToTwo(text)[0]);
        }
        times.push((performance.now() - start) / 1e3 / copies);
      }
      return { seconds: Math.min(...times), answers: [...answers].map(String) };
    },
    [text, runs] as const,
  );
  const limit = setTimeout(TIME_LIMIT * 1e3, undefined, { ref: false });
  const result = await Promise.race([measured.catch(() => undefined), limit]);
  await solver.page.close();
  if (result) assertSame(path, result.answers, [count]);
  return result?.seconds ?? TIME_LIMIT;
}

export async function* rulesInChromium(browsing: Browsing): AsyncIterable<Row> {
  for (const { name: peer, value } of peers("WEBRULES")) {
    const results: Result[] = [];
    for (const { name, path, count } of issFiles()) {
      const text = readFileSync(path, "utf8");
      const theirs = await timeInPage(browsing, value, text, count);
      results.push({ name, theirs, ours: await timeInPage(browsing, OUR_MODULE, text, count) });
    }
    yield* compare("Chromium, variants", peer, results, { hard: 2 });
  }
}
