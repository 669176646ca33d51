// The worker of counts under any rules, why-none, hints, setting and downloads.
import init from "lexidoku-wasm";
import { serve } from "../solver/serve";
import { toolTasks } from "../solver/tasks/tools";

serve(init, toolTasks);
