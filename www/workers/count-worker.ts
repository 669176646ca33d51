// The worker of a classic puzzle's counts and jumps.
import init from "lexidoku-wasm";
import { countTasks } from "./count-tasks";
import { serve } from "./serve";

serve(init, countTasks);
