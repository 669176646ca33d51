// The worker of a classic puzzle's counts and jumps.
import init from "lexidoku-wasm";
import { serve } from "../solver/serve";
import { countTasks } from "../solver/tasks/counts";

serve(init, countTasks);
