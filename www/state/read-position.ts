import * as wasm from "lexidoku-wasm";
import { causeOf } from "../shared/errors";
import { sentence } from "../shared/text";

/** The position that `text` stands for, or else a sentence with the valid range. */
export function readPosition(text: string, total: bigint | undefined): bigint | string {
  try {
    return wasm.parsePosition(text, total);
  } catch (error) {
    return sentence(causeOf(error));
  }
}
