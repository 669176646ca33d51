// Reads text that was pasted, dropped or opened. This code is fetched at its first use.
import { maxFileBytes, type Page, type Symbols } from "lexidoku-wasm";
import { byteSize } from "../../shared/numbers";
import { type State, symbolsOf } from "../../state/state";
import { concealsAnswer, needsVariants, openLink } from "../../state/storage/link";
import type { Store, Update } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { loadVariants } from "../../workers/page-bindings";
import { linksIn } from "./links";
import { askRules, askSymbols } from "./questions";
import { GRID_LENGTH, PAGE_ROWS, questionOf, shortened } from "./rows";
import { numberIn, puzzlesIn, seekGrid, take, takeOutput, takeShort } from "./take";

export { mountPicker } from "./picker";

/** No single grid or link is written larger than this. */
const HEAD_BYTES = 250_000;

interface Reading {
  file: Blob;
  /** The start of its text, which for most files is all of it. */
  head: string;
  reader: Engine["reader"];
  signal: AbortSignal;
}

let sourcesRead = 0;

async function readPage({ file, reader, signal }: Reading, symbols?: Symbols) {
  const name = file instanceof File ? file.name : undefined;
  const source = { id: ++sourcesRead, file, name, symbols };
  return { source, page: await reader.run("read", [source, undefined, PAGE_ROWS], signal) };
}

/** A comment beside the link is its title, as beside any puzzle. */
function takeLink(link: string, rest: string): Update {
  const open = openLink(link);
  const title = shortened(/^ *# +(.*\S)/m.exec(rest)?.[1]);
  return (state) => {
    const opened = open(state);
    return title ? { ...opened, doc: { ...opened.doc, title } } : opened;
  };
}

/** A variant's solutions, as the page writes them, need not read as puzzles by themselves. */
async function takeSolutions({ file, head, reader, signal }: Reading, state: State) {
  const { puzzle } = state.doc;
  if (!puzzle.rules || state.answer.status !== "found") return undefined;
  const text = head.trimEnd();
  const firstBefore = (end: RegExp) => text.replace(/^\s*\n/, "").split(end, 1)[0] ?? "";
  for (const part of new Set([text, firstBefore(/\n\s*\n/), firstBefore(/\n/)])) {
    const grid = await reader.run("readSolution", [puzzle, part, symbolsOf(state)], signal);
    if (grid) return part === text ? seekGrid([...grid]) : takeOutput([...grid], file);
  }
  return undefined;
}

/** Where no puzzle is certain, asks about the first that is in doubt. */
async function settled(page: Page, signal: AbortSignal): Promise<Page> {
  const at = page.rows.findIndex(questionOf);
  const question = questionOf(page.rows[at]);
  if (!question || puzzlesIn(page).length > 0) return page;
  const row = await askRules(question, signal);
  if (!row) throw new Error("its rules are in doubt");
  return { ...page, rows: page.rows.with(at, row) };
}

async function takePuzzles(reading: Reading, store: Store, isPasted: boolean): Promise<Update> {
  const { head, signal } = reading;
  const isShort = isPasted && head.replace(/\s/g, "").length < GRID_LENGTH && !/[{/]/.test(head);
  const plain = await readPage(reading);
  const { choices } = plain.page;
  const mayAsk = !(isShort && numberIn(head));
  const symbols = mayAsk && choices.length > 0 ? await askSymbols(choices, signal) : undefined;
  const { source, page: asRead } = symbols ? await readPage(reading, symbols) : plain;
  const page = mayAsk ? await settled(asRead, signal) : asRead;
  const { state } = store;
  return (isShort && takeShort(head, source, page, state)) || take(source, page, state);
}

async function headOf(file: File, engine: Promise<Engine>, signal: AbortSignal): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  return (await engine).reader.run("decode", [bytes], signal);
}

/** Gives the update that takes `input` in. Throws where it holds nothing to take. */
export async function read(
  input: string | File,
  store: Store,
  engine: Promise<Engine>,
  signal: AbortSignal,
): Promise<Update> {
  const isPasted = typeof input === "string";
  const file = isPasted ? new Blob([input]) : input;
  const head = isPasted ? input.slice(0, HEAD_BYTES) : await headOf(input, engine, signal);
  const { links, rest } = linksIn(head);
  // A damaged line of cells beside the link is for the reader to report.
  const isOneLink = links.length === 1 && file.size <= HEAD_BYTES && !/[\d.]{40}/.test(rest);
  const [link] = isOneLink ? links : [];
  // A classic link opens even without the solver.
  if (link && !needsVariants(link) && !/[\d/]/.test(rest)) return takeLink(link, rest);

  const { reader } = await engine;
  if (store.state.doc.puzzle.rules || links.some(needsVariants)) await loadVariants();
  if (file.size > maxFileBytes()) {
    const limit = `the page reads at most ${byteSize(maxFileBytes())}`;
    throw new Error(`it is too large; ${limit}, and the command line any length`);
  }
  const reading = { file, head, reader, signal };
  if (link) {
    // The words around a link are only words, unless they hold a puzzle too.
    const around = rest && (await readPage({ ...reading, file: new Blob([rest]) }));
    if (!around || puzzlesIn(around.page).length === 0) return takeLink(link, rest);
  }
  const update =
    (await takeSolutions(reading, store.state)) ?? (await takePuzzles(reading, store, isPasted));
  return links.some(concealsAnswer) ? (state) => ({ ...update(state), hidden: true }) : update;
}
