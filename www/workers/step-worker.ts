// The worker of first solutions and steps.
import * as wasm from "lexidoku-wasm";
import { serve } from "./serve";

const tasks = {
  step: wasm.step,
};

export type StepTasks = typeof tasks;

serve(wasm.default, tasks);
