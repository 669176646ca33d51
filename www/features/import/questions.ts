// Asks how to read a text that can be read in more than one way.

import type { Question, Symbols } from "lexidoku-wasm";
import { html, render } from "lit-html";
import { addDialog } from "../../shared/dialog";
import { button } from "../../shared/templates";
import { capitalised, sentence } from "../../shared/text";
import type { PuzzleRow } from "./rows";

const MEANINGS: Record<Symbols, string> = {
  decimal: "Numbers: 1, 2, … 10, 11",
  "0-f": "0 to 9, then letters: 0 is the lowest value",
  "1-g": "1 to 9, then letters: A is 10",
  "a-p": "Letters alone: A is 1",
};

interface Prompt<T> {
  heading: string;
  body: unknown[];
  choices: [label: string, value: T][];
}

const dialog = addDialog("question");

/** Gives nothing where the user declines. */
function ask<T>(prompt: Prompt<T>, signal?: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve) => {
    const offer = (label: string, value?: T) =>
      button(label, () => {
        resolve(value);
        dialog.close();
      });
    const content = html`
      <h2 id="question-heading" tabindex="-1" autofocus>${prompt.heading}</h2>
      <div id="question-body">${prompt.body}</div>
      <fieldset aria-labelledby="question-heading">
        ${prompt.choices.map(([label, value]) => offer(label, value))}${offer("Cancel")}
      </fieldset>`;
    render(content, dialog);
    dialog.addEventListener("close", () => resolve(undefined), { once: true });
    signal?.addEventListener("abort", () => dialog.close());
    dialog.showModal();
  });
}

const remark = (text: string) => html`<p class="quiet">${text}</p>`;

const titledList = (title: string, items: string[]) =>
  html`<div><h3>${title}</h3><ul>${items.map((item) => html`<li>${capitalised(item)}</li>`)}</ul></div>`;

export const askSymbols = (choices: Symbols[], signal: AbortSignal) =>
  ask(
    {
      heading: "Which symbols?",
      body: [remark("This text can be read in more than one way. How does it write the values?")],
      choices: choices.map((choice) => [MEANINGS[choice], choice]),
    },
    signal,
  );

/** The puzzle that the user takes a row in doubt to be. */
export function askRules(
  { finding, unread, readings }: Question,
  signal?: AbortSignal,
): Promise<PuzzleRow | undefined> {
  const shared = readings[0]?.rules.filter((rule) => readings.every((r) => r.rules.includes(rule)));
  const choices = readings.flatMap(({ rules, row }): [string, PuzzleRow][] => {
    const own = rules.filter((rule) => !shared?.includes(rule)).join(", ");
    return row.kind === "puzzle" ? [[capitalised(own) || "Open it with the rules read", row]] : [];
  });
  const lists = [titledList("Not read", unread), titledList("Rules read", shared ?? [])];
  const comparison = unread.length > 0 ? html`<div class="comparison">${lists}</div>` : "";
  const heading = readings.length > 1 ? "Which way do the boxes lie?" : "Is a rule missing?";
  return ask({ heading, body: [remark(sentence(finding)), comparison], choices }, signal);
}
