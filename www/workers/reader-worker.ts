// The worker that reads text: imports, and a program's output.
import type { Puzzle, Symbols } from "lexidoku-wasm";
import * as wasm from "lexidoku-wasm";
import { report, serve } from "../solver/serve";
import type { Source } from "../state/state";

/** The file last read, kept so that turning a collection's pages does not read it again. */
let opened: { id: number; collection: wasm.Collection } | undefined;

const tasks = {
  decode: wasm.decode,
  readSolution: wasm.readSolution,
  checkOutput: (puzzle: Puzzle, output: Blob, symbols?: Symbols) =>
    wasm.checkOutput(puzzle, output, (fraction) => report({ fraction, atLeast: 0n }), symbols),
  read(source: Source, start: number | undefined, length: number) {
    if (opened?.id !== source.id) {
      const collection = new wasm.Collection(source.file, source.symbols);
      opened?.collection.free();
      opened = { id: source.id, collection };
    }
    return opened.collection.page(start, length);
  },
};

export type ReaderTasks = typeof tasks;

serve(wasm.default, tasks);
