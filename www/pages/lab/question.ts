// Asks how a file is to be read: by the reader's own choices, or for exams by a role for each column.

import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Column, Question, ReadOptions } from "#bindings/lab-readers.js";
import { addDialog } from "../../shared/dialog";
import { part, setText } from "../../shared/dom";
import { button, menuOptions } from "../../shared/templates";
import { sentence } from "../../shared/text";

const ROLES = { "": "Not read", students: "Student", exams: "Exam" };
/** The reader describes no more columns than this. The rest go with the last. */
const MOST_COLUMNS = 50;

function columnField({ title, samples }: Column, index: number) {
  const id = `column-${index + 1}`;
  const number = `Column ${index + 1}${index + 1 === MOST_COLUMNS ? " and on" : ""}`;
  return html`<li>
    <div>
      <label for=${id}>${number}${title && ": "}<bdi>${title}</bdi></label>
      <p id="${id}-samples" class="quiet">${samples.join(", ")}</p>
    </div>
    <select id=${id} aria-describedby="${id}-samples">${menuOptions(Object.entries(ROLES), "")}</select>
  </li>`;
}

function optionsOf(roles: string[]): ReadOptions | undefined {
  const numbers = (role: string) => roles.flatMap((each, at) => (each === role ? at + 1 : []));
  const students = numbers("students").join("+");
  const exams = numbers("exams").map((number) => (number < MOST_COLUMNS ? number : `${number}-`));
  return students && exams.length ? { students, exams: exams.join(",") } : undefined;
}

const dialog = addDialog("doubt");
dialog.setAttribute("aria-describedby", "doubt-text");

/** Gives the options to read with, or nothing if the user cancels. */
export function ask({ text, choices, columns }: Question, signal: AbortSignal) {
  return new Promise<ReadOptions | undefined>((resolve) => {
    const settled = new AbortController();
    const answer = (options?: ReadOptions) => {
      settled.abort();
      dialog.close();
      resolve(options);
    };
    const readColumns = () => {
      const options = optionsOf([...dialog.querySelectorAll("select")].map(({ value }) => value));
      if (options) answer(options);
      else setText(part("doubt-error"), "Choose a column of students, and at least one of exams.");
    };
    const content = html`
      <h2 id="doubt-heading" tabindex="-1" autofocus>How is this to be read?</h2>
      <p id="doubt-text">${sentence(text)}</p>
      <div id="doubt-choices" ?hidden=${!choices.length}>
        ${choices.map(({ label, options }) => button(label, () => answer(options)))}
      </div>
      <ul id="doubt-columns" ?hidden=${!columns.length}>${columns.map(columnField)}</ul>
      <p id="doubt-error" class="fault" aria-live="assertive"></p>
      <div class="row">
        ${button("Read these columns", readColumns, { class: "primary", hidden: !columns.length })}
        ${button("Cancel", () => answer())}
      </div>`;
    // Nothing that was chosen for an earlier question carries over.
    render(keyed(settled, content), dialog);
    // The event of an earlier question's closing may come once this one is open.
    dialog.addEventListener("close", () => dialog.open || answer(), { signal: settled.signal });
    // The second tap of a double tap must not answer the next question.
    const ignoreRepeat = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();
    dialog.addEventListener("click", ignoreRepeat, { capture: true, signal: settled.signal });
    signal.addEventListener("abort", () => answer(), { signal: settled.signal });
    dialog.showModal();
  });
}
