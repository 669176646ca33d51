// Wires the parts of the page to one store. The editor works before the solver loads, and without it.
import { mountBoard } from "../../board/board";
import { mountKeypad } from "../../board/keypad";
import { mountKeys } from "../../board/keys";
import { mountTools } from "../../board/tools";
import { mountZoom } from "../../board/zoom";
import { mountCaption } from "../../features/caption/caption";
import { mountCopy } from "../../features/export/copy";
import { mountDownload } from "../../features/export/download";
import { mountSave } from "../../features/export/save";
import { mountGenerator } from "../../features/generate/open";
import { mountImport } from "../../features/import/import";
import { mountListing } from "../../features/listing/open";
import { mountNotices } from "../../features/notices/notices";
import { mountPictureButtons, reviewPicture } from "../../features/photo/open";
import { mountRecent } from "../../features/recent/open";
import { mountRulesButton } from "../../features/rule-editor/open";
import { mountCheck } from "../../features/solutions/check";
import { mountConflict } from "../../features/solutions/conflict";
import { mountDifference } from "../../features/solutions/difference";
import { mountJump } from "../../features/solutions/jump";
import { mountProgress } from "../../features/solutions/progress";
import { mountSlider } from "../../features/solutions/slider";
import { mountStepper } from "../../features/solutions/stepper";
import { mountUnique } from "../../features/solutions/unique";
import { mountVerdict } from "../../features/solutions/verdict";
import { mountDialog } from "../../shared/dialog";
import { guardDoubleTaps } from "../../shared/double-tap";
import { causeOf } from "../../shared/errors";
import { mountMenu } from "../../shared/menu";
import { keepOffline } from "../../shared/offline/offline";
import { isCounting } from "../../state/answer";
import { isWelcome, notify, type State } from "../../state/state";
import { keepSaved, startingState } from "../../state/storage/autosave";
import { needsVariants } from "../../state/storage/link";
import { Store } from "../../state/store";
import { runEffects } from "../../workers/effects";
import { loadEngine } from "../../workers/engine";
import { loadVariants, onVariantsLoaded } from "../../workers/page-bindings";
import { mountModes } from "./modes";
import { mountPanels } from "./panels";

const store = new Store(startingState());

const fail = (error: unknown) =>
  store.update((state) => ({ ...state, loadFailure: causeOf(error) }));
const startsWithRules = needsVariants(location.hash) || store.state.doc.puzzle.rules !== undefined;
const engine = loadEngine(startsWithRules, () => {
  const text = "A worker stopped, and a new one takes its place. Your puzzle is kept.";
  store.update(notify({ tone: "info", text }));
});
engine.then((loaded) => runEffects(store, loaded), fail);

guardDoubleTaps();
const parts = [
  mountModes,
  mountBoard,
  mountZoom,
  mountKeys,
  mountKeypad,
  mountTools,
  mountVerdict,
  mountProgress,
  mountStepper,
  mountJump,
  mountSlider,
  mountConflict,
  mountNotices,
  mountCaption,
  mountPanels,
  mountDifference,
  mountUnique,
  mountListing,
  mountRulesButton,
  mountGenerator,
  mountRecent,
  mountCopy,
  mountDownload,
  mountSave,
  mountCheck,
];
for (const mount of parts) mount(store, engine);
mountPictureButtons(mountImport(store, engine, reviewPicture));
// Only from then on can rules be drawn and put in words.
onVariantsLoaded(() => store.update((state) => ({ ...state })));
onVariantsLoaded(keepSaved(store, () => loadVariants().catch(fail)));
mountDialog("help");
for (const menu of ["open-menu", "share-menu", "more-menu"]) mountMenu(menu);

/** The rest of the site downloads after the answer, which for a classic puzzle includes its count. */
function isAnswered(state: State): boolean {
  const { status, total, seek, failure } = state.answer;
  if (status !== "found" || failure || isWelcome(state)) return status !== "pending";
  const isSoonDone = !state.doc.puzzle.rules && (seek || isCounting(state));
  return total.kind !== "unknown" && !isSoonDone;
}

const answered = new Promise<void>((resolve) => {
  store.subscribe((state) => isAnswered(state) && resolve());
});
answered.then(keepOffline);
