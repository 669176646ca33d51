// All that the package asks of its workers. Each module has the bindings of only some of these.
import * as wasm from "lexidoku-wasm";
import { stepTasks } from "../../solver/tasks/steps";
import { toolTasks } from "../../solver/tasks/tools";
import { readPosition } from "../../state/read-position";

export const tasks = {
  ...stepTasks,
  ...toolTasks,
  readPosition,
  readPuzzle: wasm.readPuzzle,
  readSolution: wasm.readSolution,
  puzzleFile: wasm.puzzleFile,
  listBeyond: wasm.listBeyond,
  clashingCells: wasm.clashingCells,
  ruleViews: wasm.ruleViews,
};

export type Tasks = typeof tasks;
