// The worker of first solutions and steps.
import init from "lexidoku-wasm";
import { serve } from "../solver/serve";
import { stepTasks } from "../solver/tasks/steps";

serve(init, stepTasks);
