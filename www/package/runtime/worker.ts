// The script of the package's workers.
import init from "lexidoku-wasm";
import { serve } from "../../solver/serve";
import { tasks } from "./tasks";

serve(init, tasks);
