// The worker that reads the lab's files. Its module is large, and loads with the first of them.
import * as wasm from "#bindings/lab-readers.js";
import { serve } from "../../workers/serve";
import { refusing } from "./refusing";

const tasks = {
  readGraphFile: refusing(wasm.readGraphFile),
  readHamiltonFile: refusing(wasm.readHamiltonFile),
  readEnrolmentsFile: refusing(wasm.readEnrolmentsFile),
  readMazeFile: refusing(wasm.readMazeFile),
};

export type FileTasks = typeof tasks;

serve(wasm.default, tasks);
