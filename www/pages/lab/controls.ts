// The controls around the picture: the problem, the question, the editor's tools and the limits.
import { render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { byId, part, setAttribute, setText } from "../../shared/dom";
import { plural } from "../../shared/numbers";
import { button } from "../../shared/templates";
import { MOST_WORKERS } from "./count";
import { action, type Control, choice, wholeNumber } from "./fields";
import type { Session } from "./session";
import { presetField, titleOf } from "./settings";
import { NAMES, TOPICS, type TopicName } from "./work";

const SPEEDS = [1, 2, 4, 10, 30, 120, 600, 3000];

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

function limitFields(session: Session, onChange: () => void): Control[] {
  const { work } = session;
  const limit = (key: "limitSeconds" | "workers", note: string) => ({
    get: () => work[key],
    set(value: number) {
      work[key] = value;
      onChange();
    },
    note: () => note,
  });
  return [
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
  ];
}

function renderTopic(session: Session): void {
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
  // Each topic gets elements of its own, so that none keeps what was typed for another.
  const show = (id: string, controls: Control[]) =>
    render(
      keyed(
        session.work.name,
        controls.map((control) => control()),
      ),
      part(id),
    );
  show("question", [examples, ...question, search]);
  show("source", source);
  show("files", files);
  show("tools", [...editor.tools, undo]);
  for (const id of ["source", "files"]) part(id).hidden = !part(id).childElementCount;
  setText(part("editor-hint"), editor.hint);
}

/** `onChange` is told of changes that leave the search as it is. */
export function mountControls(session: Session, onChange: () => void): () => void {
  const renderSpeed = mountSpeed(session, onChange);
  const limits = limitFields(session, onChange);
  const tab = (name: TopicName) => {
    const pressed = name === session.work.name;
    return button(TOPICS[name].name, () => pressed || session.switchTopic(name), { pressed });
  };
  return () => {
    render(NAMES.map(tab), part("topics"));
    render(
      limits.map((control) => control()),
      part("limits"),
    );
    renderSpeed();
    renderTopic(session);
    setText(
      part("race-intro"),
      `Your search above, “${titleOf(session.page.method)}”, races a rival on the same problem.`,
    );
  };
}
