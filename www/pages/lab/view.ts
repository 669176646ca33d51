// Shows the player's frame: the verdict, the picture, the tree and the figures.
import type { Frame } from "lexidoku-lab-wasm";
import { byId, part, setAttribute, setEnabled, setText } from "../../shared/dom";
import { groupDigits } from "../../shared/numbers";
import { mountAnswer } from "./answer";
import { surface } from "./draw/surface";
import { drawTree } from "./draw/tree";
import { stepSentence, type Verdict, verdictOf } from "./narrate";
import { type Player, reducedMotion } from "./player";
import type { Session } from "./session";
import type { Scene, Topic } from "./topic";
import type { Best } from "./work";

const READY = "Ready to search";

/** The solution before this frame, or 0. */
export const previousSolution = ({ solutions, last }: Frame) =>
  Math.max(0, solutions - (["solution", "finished"].includes(last.move) ? 1 : 0));

/** The frame's bounds, with what a later step or an earlier search has found. */
function withBest(frame: Frame, best: Best | undefined): Frame {
  if (!frame.bounds || !best) return frame;
  const upper = Math.min(frame.bounds.upper ?? Infinity, best.cost);
  return { ...frame, bounds: { ...frame.bounds, upper } };
}

function headline(player: Player, topic: Topic, best: Best | undefined): Verdict {
  const { frame, isMoving, timedOut } = player;
  if (player.hasFailed) return { title: "The search failed", reason: "" };
  if (player.isReplaying) return { title: "Replaying…", reason: "" };
  // After an edit the new search is ready in a moment, and the verdict should not flicker.
  if (!frame) return { title: player.switches.length ? READY : "Loading…", reason: "" };
  const verdict = verdictOf(withBest(frame, best), topic.words);
  if (verdict.isNone || (verdict.title && !isMoving)) return verdict;
  if (isMoving) return { title: "Searching…", reason: verdict.title ? "" : verdict.reason };
  if (!timedOut) return { ...verdict, title: frame.steps ? "Paused" : READY };
  const reason = `${verdict.reason || "Nothing is settled."} Run again to go on.`;
  return { title: "Stopped at the time limit", reason };
}

function renderButtons({ frame, isMoving }: Player): void {
  const canGoOn = !frame?.tally.isOver;
  setText(part("play"), isMoving ? "Pause" : "Play");
  for (const id of ["play", "step", "run"]) setEnabled(part(id), canGoOn);
  for (const id of ["back", "rewind"]) setEnabled(part(id), Boolean(frame?.steps));
  setEnabled(part("next"), canGoOn && Boolean(frame?.solutions));
  setEnabled(part("previous"), Boolean(frame && previousSolution(frame)));
}

/** The answer that this step has reached, if it has. */
const reachedAt = (frame: Frame | undefined) =>
  frame?.answer.length && ["solution", "improved", "finished"].includes(frame.last.move)
    ? frame.answer
    : undefined;

export function mountView(
  player: Player,
  session: Session,
  isEditing: () => boolean,
  onChange: () => void,
) {
  const topic = () => session.topic;
  const renderAnswer = mountAnswer(session);
  const bestSwitch = byId("best-shown", HTMLInputElement);
  bestSwitch.addEventListener("change", () => {
    player.showsBest = bestSwitch.checked;
    onChange();
  });

  function scene(): Scene {
    const { frame, switches, showsBest } = player;
    const best = session.page.draft.best?.answer ?? frame?.answer;
    const isSolved = frame?.solutions && reachedAt(frame);
    return {
      frame,
      answer: showsBest && best?.length && !isSolved ? best : reachedAt(frame),
      isEditing: isEditing(),
      propagates: switches.some(({ name, chosen }) => name === "propagation" && chosen !== "none"),
    };
  }
  const redrawPicture = surface(byId("picture", HTMLCanvasElement), (pen) =>
    topic().draw(pen, scene()),
  );
  const redrawTree = surface(byId("tree", HTMLCanvasElement), (pen) =>
    drawTree(pen, player.frame?.tree ?? [], topic().words),
  );

  /** Until there is a solution, the best so far can be read and saved at every step. */
  function renderBest({ answer, frame }: Scene): void {
    const { best } = session.page.draft;
    const offered = frame?.solutions && reachedAt(frame) ? undefined : best;
    const cost = offered && topic().words.cost?.(offered.cost);
    part("best").hidden = !cost;
    setText(part("best-text"), cost ? `The best so far: ${cost}` : "");
    bestSwitch.checked = player.showsBest;
    renderAnswer(offered?.answer ?? answer);
  }

  return function render(): void {
    const { frame, activity } = player;
    const current = scene();
    const { title, reason, isNone = false } = headline(player, topic(), session.page.draft.best);
    setText(part("verdict"), title);
    part("verdict").classList.toggle("none", isNone);
    setAttribute(part("bench"), "aria-busy", activity ? "true" : undefined);
    setText(part("reason"), reason);
    for (const id of ["nodes", "backtracks", "prunings"] as const)
      setText(part(id), groupDigits(frame?.[id] ?? 0));
    renderButtons(player);
    renderBest(current);
    if (activity === "run" && reducedMotion.matches) return;

    const caption = topic().caption(current);
    setText(part("caption"), caption);
    setAttribute(part("picture"), "aria-label", caption);
    setText(part("sentence"), frame ? stepSentence(frame, topic().words, current.propagates) : "");
    const isCut = frame?.tree[0]?.depth
      ? `The latest ${frame.tree.length} nodes`
      : "The search tree";
    setText(
      part("tree-caption"),
      `${isCut}, now at depth ${groupDigits(frame?.depth ?? 0)}. A cross is a dead end, a ring a solution.`,
    );
    redrawTree();
    // A large picture would take the time that the run needs.
    if (activity !== "run" || !topic().isLarge()) redrawPicture();
  };
}
