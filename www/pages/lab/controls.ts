// The controls around the picture: the problem, the question, the editor's tools and the limits.
import { button } from "../../shared/controls";
import { byId, part, setAttribute, setText, whenChanged } from "../../shared/dom";
import { plural } from "../../shared/numbers";
import { MOST_WORKERS } from "./count";
import { action, type Control, choice, place, wholeNumber } from "./fields";
import type { Session } from "./session";
import { presetField, titleOf } from "./settings";
import { NAMES, TOPICS } from "./work";

const SPEEDS = [1, 2, 4, 10, 30, 120, 600, 3000];

function mountTabs(session: Session): () => void {
  const tabs = NAMES.map((name): Control => {
    const element = button(
      TOPICS[name].name,
      () => name !== session.work.name && session.switchTopic(name),
    );
    return {
      element,
      render: () => setAttribute(element, "aria-pressed", `${name === session.work.name}`),
    };
  });
  return place(part("topics"), tabs);
}

function mountSpeed({ work }: Session, onChange: () => void): () => void {
  const slider = byId("speed", HTMLInputElement);
  slider.max = `${SPEEDS.length - 1}`;
  slider.value = `${SPEEDS.indexOf(work.speed)}`;
  slider.addEventListener("input", () => {
    work.speed = SPEEDS[slider.valueAsNumber] ?? 1;
    onChange();
  });
  return () => {
    setText(part("speed-text"), `${plural(work.speed, "step")}/s`);
    setAttribute(slider, "aria-valuetext", `${plural(work.speed, "step")} a second`);
  };
}

function mountLimits(session: Session, onChange: () => void): () => void {
  const { work } = session;
  const limit = (key: "limitSeconds" | "workers", note: string) => ({
    get: () => work[key],
    set(value: number) {
      work[key] = value;
      onChange();
    },
    note: () => note,
  });
  return place(part("limits"), [
    wholeNumber("Seed", [0, 999_999_999], {
      get: () => work.seed,
      set: (seed) => session.setSeed(seed),
      note: () => "Decides all that is random: the same seed gives the same search.",
    }),
    wholeNumber(
      "Time limit in seconds",
      [1, 86_400],
      limit("limitSeconds", "A run, count or race stops here, with the best so far and its bound."),
    ),
    wholeNumber(
      "Workers for counting",
      [1, MOST_WORKERS],
      limit("workers", "A count deals the branches out among this many, side by side."),
    ),
  ]);
}

function placeTopic(session: Session): () => void {
  const { question, source = [], files = [], editor } = session.topic;
  const titles = Object.keys(session.definition.examples).map((title) => [title, title] as const);
  const example = {
    get: () => session.page.draft.example,
    set: (title: string) => session.openExample(title),
  };
  const examples = choice("Example", titles, example, true);
  const search = presetField("Search", {
    get: () => session.page.method,
    set: (method) => session.setMethod(method),
  });
  const undo = action(
    "Undo",
    () => session.undo(),
    () => session.canUndo,
  );
  part("files").hidden = !files.length;
  setText(part("editor-hint"), editor.hint);
  const renders = [
    place(part("question"), [examples, ...question, search]),
    place(part("source"), source),
    place(part("files"), files),
    place(part("tools"), [...editor.tools, undo]),
  ];
  return () => {
    for (const render of renders) render();
    part("source").hidden = source.every(({ element }) => element.hidden);
  };
}

/** `onChange` is told of changes that leave the search as it is. */
export function mountControls(session: Session, onChange: () => void): () => void {
  const renders = [
    mountTabs(session),
    mountSpeed(session, onChange),
    mountLimits(session, onChange),
  ];
  let renderTopic = () => {};
  const follow = whenChanged(
    ({ work }: Session) => work.name,
    () => {
      renderTopic = placeTopic(session);
    },
  );
  return () => {
    follow(session);
    setText(
      part("race-intro"),
      `Your search above, “${titleOf(session.page.method)}”, races a rival on the same problem.`,
    );
    for (const render of [...renders, renderTopic]) render();
  };
}
