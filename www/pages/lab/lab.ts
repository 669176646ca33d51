// The backtracking lab: joins the work to its player, its views, the count and the race.

import { byId, onClick, part } from "../../shared/dom";
import { guardDoubleTaps } from "../../shared/double-tap";
import { Latest } from "../../shared/latest";
import { keepOffline } from "../../shared/offline/offline";
import { loadModule } from "../../workers/modules";
import { mountControls } from "./controls";
import { mountCount } from "./count";
import { mountEditing } from "./editing";
import { faultOf, mountNotice, notify, notifyFailure } from "./notice";
import { Player } from "./player";
import { mountRace } from "./race";
import { labQueue, RemoteSearch } from "./remote";
import { mountSavedWork } from "./saved-work";
import { Session } from "./session";
import { type Method, mountSwitches, nameAgainst, presetField } from "./settings";
import { Autosave } from "./storage/autosave";
import { Drafts } from "./storage/drafts";
import { loadWork } from "./storage/load";
import { fromLink } from "./topics/sudoku";
import { mountView, previousSolution } from "./view";

const FILES_IDLE_MS = 30_000;

const queue = labQueue("lab files", FILES_IDLE_MS);
const drafts = await Drafts.open();
const work = await loadWork(drafts, queue);
const autosave = new Autosave(work, drafts, (unsaved) => savedWork.onStored(unsaved));
const session = new Session(work, queue, autosave, (isNew) => (isNew ? beginSearch() : render()));
const savedWork = mountSavedWork(session, drafts);
const player = new Player({ speed: () => work.speed, onChange: render, onFailure });
const limits = { limitSeconds: () => work.limitSeconds, onFailure: notifyFailure };

const isEditing = mountEditing(
  () => session.topic.editor,
  () => session.undo(),
  render,
);
const renderControls = mountControls(session, render);
const renderView = mountView(player, session, isEditing, render);
const renderSwitches = mountSwitches(part("settings"), (choices) => session.setMethod(choices));
const renderRival = mountSwitches(part("rival"), setRival, [
  presetField("Rival", { get: () => session.page.rival, set: setRival }),
]);
const forgetCount = mountCount({
  ...limits,
  job: () => session.job(),
  workers: () => work.workers,
});
const forgetRace = mountRace({
  ...limits,
  jobs: () => [session.job(), session.job(session.page.rival)],
  names() {
    const { method, rival } = session.page;
    const { family } = session.definition;
    return [nameAgainst(method, rival, family), nameAgainst(rival, method, family)];
  },
  words: () => session.topic.words,
});

/** Brings the work up to where the search is, be it moving or not. */
function recordProgress(): void {
  const { page, topic } = session;
  const { frame } = player;
  page.step = player.step ?? page.step;
  page.showsBest = player.showsBest || player.activity === "run";
  const cost = frame?.steps && frame.answer.length ? frame.bounds?.upper : undefined;
  if (frame && cost && cost < (page.draft.best?.cost ?? Infinity) && topic.words.cost?.(cost))
    page.draft = { ...page.draft, best: { answer: frame.answer, cost } };
}

function render(): void {
  recordProgress();
  autosave.save();
  savedWork.render();
  renderControls();
  renderSwitches(player.frame && player.switches, session.definition.family);
  renderView();
}

function onFailure(error: unknown): void {
  notify(`The search cannot run. ${faultOf(error)} Your work is kept.`, true);
  render();
}

const rivalOffer = new Latest();

/** Only a search can tell which options the rival's settings come to. */
function offerRival(): void {
  if (!byId("race", HTMLDetailsElement).open) return;
  rivalOffer.run(async (signal) => {
    const search = new RemoteSearch(session.queue, session.job(session.page.rival), signal);
    renderRival(await search.open(), session.definition.family);
  }, notifyFailure);
}

function setRival(method: Method): void {
  session.page.rival = method;
  forgetRace();
  offerRival();
  render();
}

function beginSearch(): void {
  forgetCount();
  forgetRace();
  player.open(session.job(), session.page.step, session.page.showsBest);
  offerRival();
}

/** Takes the main page's puzzle, and drops it from the address so that a reload keeps any edits. */
async function followLink(): Promise<void> {
  const { hash } = location;
  if (!/^#(.*&)?p=/.test(hash)) return;
  session.switchTopic("sudoku");
  await session.open(fromLink(hash), (error) =>
    notify(`The link was not opened. ${faultOf(error)}`, true),
  );
  history.replaceState(null, "", location.pathname + location.search);
}

onClick(part("play"), () => (player.isMoving ? player.pause() : player.play()));
onClick(part("step"), () => player.stepBy(1));
onClick(part("back"), () => player.stepBy(-1));
onClick(part("rewind"), () => player.seek({ step: 0, solution: Infinity }));
for (const id of ["run", "next"]) onClick(part(id), () => player.run(work.limitSeconds));
onClick(part("previous"), () => {
  if (player.frame) player.seek({ step: Infinity, solution: previousSolution(player.frame) });
});
guardDoubleTaps();
mountNotice();
part("race").addEventListener("toggle", offerRival);
addEventListener("hashchange", followLink);

beginSearch();
followLink();
loadModule("lab").then(keepOffline, () => {});
