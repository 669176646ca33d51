// Updates to the answer: what the user asks of it, and what the workers find.
import type { Conflict, Extent, Move, RulesFault, Solution } from "lexidoku-wasm";
import { max } from "../shared/numbers";
import {
  type Answer,
  hidesSolution,
  listed,
  type Pace,
  type Seek,
  type Shown,
  type SignedPosition,
  type State,
} from "./state";
import type { Update } from "./store";

export const exactTotal = ({ total }: Answer) => (total.kind === "exact" ? total.count : undefined);

/** Under other rules than the classic, hardly any count gets through this many. */
const HOPELESS = 1e24;
/** Counts have 128 bits. */
export const UNCOUNTABLE = 2 ** 128;

/** The best guess at a total that is long to count. */
export const guess = (answer: Answer) =>
  Math.max(answer.total.kind === "long" ? answer.total.estimate : 0, Number(lowerBound(answer)));

export const isHopeless = ({ doc, answer }: State, most = HOPELESS) =>
  doc.puzzle.rules !== undefined && answer.total.kind === "long" && guess(answer) > most;

export const isUncountable = (answer: Answer) => guess(answer) >= UNCOUNTABLE;

/** Whether a long count is to run now. One that is hopeless never starts by itself. */
export function isCounting(state: State): boolean {
  const { total, counting } = state.answer;
  if (total.kind !== "long" || isUncountable(state.answer)) return false;
  return counting === "asked" || (counting === "on" && !isHopeless(state));
}

/** Whether it is settled that there is nothing to step through. */
export const isBarren = ({ status }: Answer) => status === "none" || status === "unsound";

/** The solution to display: none while a link's own solution is still being found. */
export const visible = (answer: Answer): Shown | undefined =>
  answer.seek?.opening ? undefined : answer.shown;

/** The solution on the board, unless it is hidden. */
export const shownDigits = (state: State) =>
  hidesSolution(state) ? undefined : visible(state.answer)?.digits;

/** Where a link or an undo should return to. */
export const currentPosition = ({ seek, shown }: Answer): SignedPosition =>
  seek?.opening && seek.kind === "position" ? seek.position : (shown?.position ?? 1n);

/** The conflict, where it is on show: on request, or for want of a likely typo. */
export const shownConflict = ({ conflict, showsConflict }: Answer) =>
  showsConflict || !conflict?.typo ? conflict : undefined;

export function ringedCells(answer: Answer): number[] {
  const { cell = -1, other = -1 } = answer.conflict?.typo ?? {};
  return (shownConflict(answer) ?? answer.fault)?.cells ?? [cell, other];
}

/** There are no fewer solutions than this. */
export function lowerBound({ shown, total }: Answer): bigint {
  const counted = total.kind === "long" ? total.bound : 0n;
  if (!shown) return counted;
  const passed = shown.position < 0n ? -shown.position : shown.position;
  const goesOn = shown.position < 0n ? !shown.isFirst : !shown.isLast;
  return max(counted, goesOn ? passed + 1n : passed);
}

/** Draws the conclusions: reaching the far end gives the total, and the total gives the position. */
function settle(answer: Answer): Answer {
  const { shown } = answer;
  if (!shown) return answer;
  const atFarEnd = shown.position < 0n ? shown.isFirst : shown.isLast;
  const count = atFarEnd ? lowerBound(answer) : exactTotal(answer);
  if (count === undefined) return answer;
  const fromStart = (position: SignedPosition) =>
    position < 0n ? count + 1n + position : position;
  const before = shown.before && { ...shown.before, position: fromStart(shown.before.position) };
  const settled = { ...shown, position: fromStart(shown.position), before };
  return { ...answer, shown: settled, total: { kind: "exact", count } };
}

const revise =
  (change: (answer: Answer) => Partial<Answer>): Update =>
  (state) => ({ ...state, answer: settle({ ...state.answer, ...change(state.answer) }) });

const noSeek = { seek: undefined, seekPace: undefined, positionError: undefined };

export const requestStep = (move: Move) =>
  revise((answer) => {
    if (isBarren(answer) || answer.halted) return {};
    const isRelative = move === "next" || move === "previous";
    // "Next" pressed while a jump is under way means the one after the jump's solution.
    const asked = isRelative
      ? { steps: [...answer.steps, { move }], positionError: undefined }
      : { ...noSeek, steps: [{ move }] };
    return { ...asked, isTyping: false };
  });

export const requestSeek =
  (seek: Seek): Update =>
  (state) => {
    if (isBarren(state.answer)) return state;
    const asked = { ...noSeek, seek, steps: [], halted: false, isTyping: false };
    return revise(() => asked)(listed(state));
  };

/** Goes to a solution that is in hand, such as a row of the list. */
export const select =
  (solution: Solution, position: SignedPosition): Update =>
  (state) =>
    arrived({ solution, position })(revise(() => ({ steps: [], isTyping: false }))(state));

export const endTyping = revise(() => ({ isTyping: false }));

export const showConflict = (showsConflict: boolean) => revise(() => ({ showsConflict }));

export const requestCount = revise(() => ({ counting: "asked" }));

/** Starts a count that the user did not ask for in so many words. */
export const offerCount = revise(({ counting }) =>
  counting === "asked" ? {} : { counting: "on" },
);

export const stopCount = revise(({ total }) => ({
  counting: "off",
  total: total.kind === "long" ? { ...total, fraction: undefined, secondsLeft: undefined } : total,
}));

/** Stops the search for a first solution, or for why there is none. */
export const halt = revise(() => ({ halted: true, steps: [] }));

export const resume = revise(() => ({ halted: false }));

/** Stops the step or jump under way, and the count with it. */
export const cancel: Update = (state) => stopCount(revise(() => ({ ...noSeek, steps: [] }))(state));

export const faulted = (fault: RulesFault) =>
  revise(() => ({ ...noSeek, status: "unsound", fault, steps: [] }));

export const opened = (solution: Solution | undefined, clashes: number[]) =>
  revise(() => {
    if (!solution) return { ...noSeek, status: "none", clashes, steps: [] };
    return { status: "found", clashes, shown: { ...solution, position: 1n } };
  });

const placeOf = (shown?: Shown) => shown && { digits: shown.digits, position: shown.position };

function positionAfter(move: Move, position: SignedPosition): SignedPosition {
  return { first: 1n, previous: position - 1n, next: position + 1n, last: -1n }[move];
}

export const stepped = (solution: Solution | undefined) =>
  revise(({ shown, steps: [step, ...steps] }) => {
    if (!solution || !shown || !step) return { steps };
    const position = positionAfter(step.move, shown.position);
    return { steps, shown: { ...solution, position, before: placeOf(shown) } };
  });

export const stepDragged = revise(({ steps }) => ({ slowStep: steps[0] }));

export const arrived =
  (found: { solution: Solution; position: bigint }, remark?: string): Update =>
  (state) => {
    const shown = {
      ...found.solution,
      position: found.position,
      before: placeOf(visible(state.answer)),
    };
    const isTold = !remark || state.notice?.offer;
    const notice = isTold ? state.notice : { tone: "info" as const, text: remark };
    return revise(() => ({ ...noSeek, shown }))({ ...state, notice });
  };

export const refused = (positionError: string) =>
  revise(() => ({ ...noSeek, steps: [], positionError }));

export const seekProgressed = (seekPace: Pace) => revise(() => ({ seekPace }));

export const counted = (count: bigint) => revise(() => ({ total: { kind: "exact", count } }));

export const measured = (total: Extent) => revise(() => ({ total }));

export const countProgressed = (atLeast: bigint, pace: Pace) =>
  revise(({ total }) =>
    total.kind === "long" ? { total: { ...total, bound: max(total.bound, atLeast), ...pace } } : {},
  );

export const explained = (conflict: Conflict | undefined) => revise(() => ({ conflict }));

export const failed = (failure: string) => revise(() => ({ failure }));

export const retry = revise(() => ({ failure: undefined }));
