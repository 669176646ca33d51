// The worker that reads the lab's files. Its module is large, and loads with the first of them.
import * as wasm from "#bindings/lab-readers.js";
import { serve } from "../../solver/serve";

const tasks = {
  readGraphFile: wasm.readGraphFile,
  readHamiltonFile: wasm.readHamiltonFile,
  readEnrolmentsFile: wasm.readEnrolmentsFile,
  readMazeFile: wasm.readMazeFile,
};

export type FileTasks = typeof tasks;

serve(wasm.default, tasks);
