// An answer beside the picture: as text, as a file, and in the problem's own form.

import { nothing, render } from "lit-html";
import { byId, onClick, part } from "../../shared/dom";
import { Latest } from "../../shared/latest";
import { save } from "../../shared/save";
import { notifyFailure } from "./notice";
import type { Session } from "./session";

/** A text field with more than this is slow to lay out. */
const MOST_CHARACTERS = 200_000;

/** Gives the function that shows an answer, or with none takes it away. */
export function mountAnswer(session: Session): (answer: Uint32Array | undefined) => void {
  const results = new Latest();
  const box = byId("answer", HTMLDetailsElement);
  let shown: Uint32Array | undefined;

  function renderText(): void {
    const text = shown && box.open ? session.topic.words.answer(shown) : "";
    byId("answer-text", HTMLTextAreaElement).value =
      text.length > MOST_CHARACTERS ? "It is too long to show, but can be saved." : text;
  }
  box.addEventListener("toggle", renderText);
  onClick(part("answer-save"), () => {
    const text = shown && `${session.topic.words.answer(shown)}\n`;
    if (text) save(new File([text], "answer.txt", { type: "text/plain" }));
  });

  return (answer) => {
    if (answer === shown) return;
    shown = answer;
    box.hidden = !answer;
    renderText();
    render(nothing, part("result"));
    results.run(async (signal) => {
      const result = answer && (await session.topic.result?.(answer, session.queue, signal));
      if (result && !signal.aborted) render(result, part("result"));
    }, notifyFailure);
  };
}
