// What the environment says: the data folder, the peers and how much to run.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Thrown where something that a section needs is not there. */
export class Missing extends Error {}

const dataFolder = process.env.LEXIDOKU_DATA || "../shared/data";
/** Small samples, to see that the harness works. */
export const smoke = Boolean(process.env.BENCH_SMOKE);
export const runs = Math.max(1, Number(process.env.BENCH_RUNS) || (smoke ? 1 : 5));

export const EMPTY_GRID = ".".repeat(81);
export const SETS = ["17clue", "top1465", "forum_hardest_11plus", "serg_multi"];

export interface Peer {
  name: string;
  /** A command or a module's path. */
  value: string;
}

/** The peers in variables named BENCH_<kind>_<NAME>. */
export function peers(kind: string): Peer[] {
  const prefix = `BENCH_${kind}_`;
  return Object.keys(process.env)
    .filter((key) => key.startsWith(prefix) && process.env[key])
    .sort()
    .map((key) => ({
      name: key.slice(prefix.length).toLowerCase().replaceAll("_", " "),
      value: process.env[key] ?? "",
    }));
}

export const linesOf = (text: string) => text.split("\n").filter(Boolean);
export const textOf = (lines: string[]) => `${lines.join("\n")}\n`;

/** Every item, or in a smoke run the first few. */
export const sampled = <T>(items: T[], few: number) => (smoke ? items.slice(0, few) : items);

export function dataPath(name: string): string {
  const path = join(dataFolder, name);
  if (!existsSync(path)) throw new Missing(`there is no ${path} (see LEXIDOKU_DATA)`);
  return path;
}

export const dataLines = (name: string) => linesOf(readFileSync(dataPath(name), "utf8"));

/** The text of each JSON file in a folder. */
export function dataFiles(folder: string): string[] {
  const names = readdirSync(dataPath(folder)).filter((name) => name.endsWith(".json"));
  return names.sort().map((name) => readFileSync(dataPath(join(folder, name)), "utf8"));
}

/** The published variant puzzles that have supported rules and one solution. */
export function publishedVariants(): string[] {
  const rows = dataLines("rules/index.tsv").map((line) => line.split("\t"));
  const unique = rows.filter(([, , inScope, solutions]) => inScope === "yes" && solutions === "1");
  return sampled(unique, 3).map(([file]) => dataPath(`rules/${file}`));
}

/** The files of Interactive Sudoku Solver that have supported rules, and their counts up to 2. */
export function issFiles(): { name: string; path: string; count: string }[] {
  const rows = dataLines("rules/index.tsv").map((line) => line.split("\t"));
  const inScope = rows.filter(([file, , inScope]) => inScope === "yes" && file?.endsWith(".iss"));
  return sampled(inScope, 3).map(([name = "", , , solutions = ""]) => ({
    name,
    path: dataPath(`rules/${name}`),
    count: ["0", "1"].includes(solutions) ? solutions : "2",
  }));
}

/** The rows of a three-column table, without its header. */
export function dataRows(name: string): [string, string, string][] {
  return dataLines(name)
    .slice(1)
    .map((line) => {
      const [first = "", second = "", third = ""] = line.split("\t");
      return [first, second, third];
    });
}

export const classicSet = (name: string) => sampled(dataLines(`classic/${name}.txt`), 200);

export function slowestGrids(file = "slowest.txt"): string[] {
  const lines = linesOf(readFileSync(`bench/${file}`, "utf8"));
  const grids = lines.filter((line) => !line.startsWith("#")).map((line) => line.slice(0, 81));
  return sampled(grids, 1);
}

const scratch = mkdtempSync(join(tmpdir(), "lexidoku-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
let files = 0;

export function scratchFile(content: string | Buffer): string {
  const path = join(scratch, `${files++}`);
  writeFileSync(path, content);
  return path;
}

/** A temporary file of these lines, some number of times over. */
export const fileOf = (lines: string[], copies = 1) => scratchFile(textOf(lines).repeat(copies));
