// Updates to the answer: what the user asks of it, and what the workers find.
import type { Conflict, Extent, Move, Progress, Solution } from "lexidoku-wasm";
import { max } from "../shared/numbers";
import type { Answer, Place, Seek, Shown } from "./state";
import type { Update } from "./store";

export const exactTotal = ({ total }: Answer) => (total.kind === "exact" ? total.count : undefined);

/** The solution to display: none while a link's own solution is still being found. */
export const visible = (answer: Answer): Shown | undefined =>
  answer.seek?.opening ? undefined : answer.shown;

/** Where a link or an undo should return to. */
export const placeOf = ({ seek, shown }: Answer): Place =>
  seek?.opening && seek.kind === "place" ? seek.place : (shown?.place ?? 1n);

/** There are no fewer solutions than this. */
export function lowerBound({ shown, total }: Answer): bigint {
  const counted = total.kind === "long" ? total.bound : 0n;
  if (!shown) return counted;
  const passed = shown.place < 0n ? -shown.place : shown.place;
  const goesOn = shown.place < 0n ? !shown.isFirst : !shown.isLast;
  return max(counted, goesOn ? passed + 1n : passed);
}

/** Draws the conclusions: reaching the far end gives the total, and the total gives the position. */
function settle(answer: Answer): Answer {
  const { shown } = answer;
  if (!shown) return answer;
  const atFarEnd = shown.place < 0n ? shown.isFirst : shown.isLast;
  const count = atFarEnd ? lowerBound(answer) : exactTotal(answer);
  if (count === undefined) return answer;
  const place = shown.place < 0n ? count + 1n + shown.place : shown.place;
  return { ...answer, shown: { ...shown, place }, total: { kind: "exact", count } };
}

const revise =
  (change: (answer: Answer) => Partial<Answer>): Update =>
  (state) => ({ ...state, answer: settle({ ...state.answer, ...change(state.answer) }) });

const noSeek = { seek: undefined, seekFraction: undefined, positionError: undefined };

export const requestStep = (move: Move) =>
  revise((answer) => {
    if (answer.status === "none") return {};
    const isRelative = move === "next" || move === "previous";
    // "Next" pressed while a jump is under way means the one after the jump's solution.
    if (isRelative) return { steps: [...answer.steps, { move }], positionError: undefined };
    return { ...noSeek, steps: [{ move }] };
  });

export const requestSeek = (seek: Seek) =>
  revise(({ status }) => (status === "none" ? {} : { ...noSeek, seek, steps: [] }));

export const requestCount = revise(() => ({ counting: "on" }));

/** Stops the jump under way, and the count with it. */
export const cancel = revise(({ total }) => ({
  ...noSeek,
  steps: [],
  counting: "off",
  total: total.kind === "long" ? { ...total, fraction: undefined } : total,
}));

export const opened = (solution: Solution | undefined, clashes: number[]) =>
  revise(() => {
    if (!solution) return { ...noSeek, status: "none", clashes, steps: [] };
    return { status: "found", clashes, shown: { ...solution, place: 1n } };
  });

function placeAfter(move: Move, place: Place): Place {
  return { first: 1n, previous: place - 1n, next: place + 1n, last: -1n }[move];
}

export const stepped = (solution: Solution | undefined) =>
  revise(({ shown, steps: [step, ...steps] }) => {
    if (!solution || !shown || !step) return { steps };
    const place = placeAfter(step.move, shown.place);
    return { steps, shown: { ...solution, place, before: shown.digits } };
  });

export const arrived =
  (found: { solution: Solution; position: bigint }, remark?: string): Update =>
  (state) => {
    const shown = {
      ...found.solution,
      place: found.position,
      before: visible(state.answer)?.digits,
    };
    const notice = remark ? { tone: "info" as const, text: remark } : state.notice;
    return revise(() => ({ ...noSeek, shown }))({ ...state, notice });
  };

export const refused = (positionError: string) =>
  revise(() => ({ ...noSeek, steps: [], positionError }));

export const seekProgressed = (seekFraction: number | undefined) =>
  revise(() => ({ seekFraction }));

export const counted = (count: bigint) => revise(() => ({ total: { kind: "exact", count } }));

export const measured = (total: Extent) => revise(() => ({ total }));

export const countProgressed = ({ atLeast, fraction }: Progress) =>
  revise(({ total }) =>
    total.kind === "long"
      ? { total: { ...total, bound: max(total.bound, atLeast), fraction } }
      : {},
  );

export const explained = (conflict: Conflict | undefined) => revise(() => ({ conflict }));

export const failed = (failure: string) => revise(() => ({ failure }));

export const retry = revise(() => ({ failure: undefined }));
