// Wires the parts of the page to one store. The editor works before the solver loads, and without it.
import { mountBoard } from "./board/board";
import { mountZoom } from "./board/zoom";
import { mountCheck } from "./check/check";
import { mountConflict } from "./conflict/conflict";
import { mountCopy } from "./download/copy";
import { mountDownload } from "./download/download";
import { mountSave } from "./download/save";
import { mountKeypad } from "./editor/keypad";
import { mountKeys } from "./editor/keys";
import { mountTools } from "./editor/tools";
import { mountNewPuzzle } from "./generate/open";
import { mountExamples } from "./import/examples";
import { mountImport } from "./import/import";
import { mountPicker } from "./import/picker";
import { mountSheet } from "./import/sheet";
import { mountModes } from "./modes/switch";
import { mountNotices } from "./notice/notice";
import { keepOffline } from "./offline/offline";
import { mountRulesButton } from "./rules/open";
import { mountDialog } from "./shared/dialog";
import { causeOf } from "./shared/errors";
import { runEffects } from "./solver/effects";
import { loadEngine } from "./solver/engine";
import { notify } from "./state/state";
import { Store } from "./state/store";
import { mountJump } from "./stepper/jump";
import { mountSlider } from "./stepper/slider";
import { mountStepper } from "./stepper/stepper";
import { keepSaved, startingState } from "./storage/autosave";
import { mountRecent } from "./storage/recent-open";
import { mountVerdict } from "./verdict/verdict";
import { mountWork } from "./verdict/work";

const store = new Store(startingState());

const engine = loadEngine(() => {
  const text = "A worker stopped, and a new one takes its place. Your puzzle is kept.";
  store.update(notify({ tone: "info", text }));
});
engine.then(
  (loaded) => runEffects(store, loaded),
  (error) => store.update((state) => ({ ...state, loadFailure: causeOf(error) })),
);

const parts = [
  mountModes,
  mountBoard,
  mountZoom,
  mountKeys,
  mountKeypad,
  mountTools,
  mountVerdict,
  mountWork,
  mountStepper,
  mountJump,
  mountSlider,
  mountConflict,
  mountNotices,
  mountSheet,
  mountExamples,
  mountRulesButton,
  mountNewPuzzle,
  mountImport,
  mountPicker,
  mountRecent,
  mountCopy,
  mountDownload,
  mountSave,
  mountCheck,
  keepSaved,
];
for (const mount of parts) mount(store, engine);
mountDialog("help");

const answered = new Promise<void>((resolve) => {
  store.subscribe(({ answer }) => answer.status === "pending" || resolve());
});
answered.then(keepOffline);
