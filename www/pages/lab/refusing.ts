import { causeOf } from "../../shared/errors";

/** Bad input is an answer, whereas anything thrown would cost the worker. */
export function refusing<Input extends unknown[], Output>(task: (...input: Input) => Output) {
  return (...input: Input): { value: Output } | { refusal: string } => {
    try {
      return { value: task(...input) };
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      return { refusal: causeOf(error) };
    }
  };
}
