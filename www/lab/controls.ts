// The controls around the picture: the problem, the question, the editor's tools and the limits.
import { button } from "../shared/controls";
import { byId, part, setAttribute, setText, whenChanged } from "../shared/dom";
import { plural } from "../shared/numbers";
import { MOST_WORKERS } from "./count";
import { action, type Control, choice, place, wholeNumber } from "./fields";
import { presetField, titleOf } from "./settings";
import type { Studio } from "./studio";
import { NAMES, SUBJECTS } from "./work";

const SPEEDS = [1, 2, 4, 10, 30, 120, 600, 3000];

function mountTabs(studio: Studio): () => void {
  const tabs = NAMES.map((name): Control => {
    const element = button(
      SUBJECTS[name].name,
      () => name !== studio.work.name && studio.turnTo(name),
    );
    return {
      element,
      render: () => setAttribute(element, "aria-pressed", `${name === studio.work.name}`),
    };
  });
  return place(part("topics"), tabs);
}

function mountSpeed({ work }: Studio, onChange: () => void): () => void {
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

function mountLimits(studio: Studio, onChange: () => void): () => void {
  const { work } = studio;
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
      set: (seed) => studio.setSeed(seed),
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

function placeTopic(studio: Studio): () => void {
  const { question, source = [], files = [], editor } = studio.topic;
  const titles = Object.keys(studio.subject.examples).map((title) => [title, title] as const);
  const example = {
    get: () => studio.page.draft.example,
    set: (title: string) => studio.openExample(title),
  };
  const examples = choice("Example", titles, example, true);
  const search = presetField("Search", {
    get: () => studio.page.method,
    set: (method) => studio.setMethod(method),
  });
  const undo = action(
    "Undo",
    () => studio.undo(),
    () => studio.canUndo,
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
export function mountControls(studio: Studio, onChange: () => void): () => void {
  const renders = [mountTabs(studio), mountSpeed(studio, onChange), mountLimits(studio, onChange)];
  let renderTopic = () => {};
  const follow = whenChanged(
    ({ work }: Studio) => work.name,
    () => {
      renderTopic = placeTopic(studio);
    },
  );
  return () => {
    follow(studio);
    setText(
      part("race-intro"),
      `Your search above, “${titleOf(studio.page.method)}”, races a rival on the same problem.`,
    );
    for (const render of [...renders, renderTopic]) render();
  };
}
