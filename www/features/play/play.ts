// The mode "Solve it yourself".

import { whenChanged } from "../../shared/dom";
import type { CreateMode } from "../../state/mode";
import type { State } from "../../state/state";
import { Store } from "../../state/store";
import { keepGames } from "./autosave";
import { runHintJobs } from "./hint-jobs";
import { mountInput } from "./input";
import { mountLayer } from "./layer";
import { endNumber } from "./moves";
import { createPanel } from "./panel";
import panelStyle from "./play.css";
import sceneStyle from "./scene.css";
import type { Play } from "./state";

export const createMode: CreateMode = (page) => {
  const stores = { page, play: new Store<Play>({ pencil: false, unsaved: [] }) };
  keepGames(stores);
  page.subscribe(
    whenChanged(
      ({ cursor }: State) => cursor,
      () => stores.play.update(endNumber),
    ),
  );
  runHintJobs(stores);
  mountInput(stores);
  mountLayer(stores);
  return { style: panelStyle + sceneStyle, panel: createPanel(stores) };
};
