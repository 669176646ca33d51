// The puzzle of the day. Its seed is the date, so everyone has the same one without a server.
import { focusBoard, showVerdict } from "../../board/board";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { load } from "../../state/editing";
import { notify } from "../../state/state";
import type { Store } from "../../state/store";
import { documentOf, orderOf, USUAL_CHOICES } from "./order";
import { generator } from "./queue";

/** From Sunday on. The week grows harder, as in a newspaper. */
const DIFFICULTY_BY_DAY = ["expert", "easy", "easy", "medium", "medium", "hard", "hard"];

/** Gives the function that opens today's. */
export function createDaily(store: Store): () => void {
  const latest = new Latest();
  const work = async (signal: AbortSignal) => {
    const today = new Date();
    const seed = 10_000 * today.getFullYear() + 100 * (today.getMonth() + 1) + today.getDate();
    const difficulty = DIFFICULTY_BY_DAY[today.getDay()] ?? "";
    const order = orderOf({ ...USUAL_CHOICES, difficulty }, BigInt(seed));
    const made = await generator.run("generate", [order], signal);
    if (made.kind === "refused") throw new Error(made.message);
    const title = `Puzzle of the day, ${today.toLocaleDateString("en-GB", { dateStyle: "long" })}`;
    store.update(load({ ...documentOf(made.puzzle, order), title }, 1n, { mode: "play" }));
    focusBoard();
    showVerdict();
  };
  const tell = (error: unknown) =>
    store.update(notify({ tone: "error", text: `Could not make the puzzle. ${causeOf(error)}` }));
  return () => latest.run(work, tell);
}
