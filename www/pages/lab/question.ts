// Asks how a file is to be read: by the reader's own choices, or for exams by a role for each column.
import type { Column, Question, ReadOptions } from "lexidoku-lab-wasm";
import { button } from "../../shared/controls";
import { byId, create, part, setText } from "../../shared/dom";
import { sentence } from "../../shared/text";

const ROLES = { "": "Not read", students: "Student", exams: "Exam" };
/** The reader describes no more columns than this. The rest go with the last. */
const MOST_COLUMNS = 50;

function columnField({ title, samples }: Column, index: number) {
  const id = `column-${index + 1}`;
  const options = Object.entries(ROLES).map(([value, text]) => create("option", { value }, text));
  const select = create("select", { id, "aria-describedby": `${id}-samples` }, ...options);
  const number = `Column ${index + 1}${index + 1 === MOST_COLUMNS ? " and on" : ""}`;
  const label = create("label", { for: id }, number, title && ": ", create("bdi", {}, title));
  const values = create("p", { id: `${id}-samples`, class: "quiet" }, samples.join(", "));
  return { select, element: create("li", {}, create("div", {}, label, values), select) };
}

function optionsOf(roles: string[]): ReadOptions | undefined {
  const numbers = (role: string) => roles.flatMap((each, at) => (each === role ? at + 1 : []));
  const students = numbers("students").join("+");
  const exams = numbers("exams").map((number) => (number < MOST_COLUMNS ? number : `${number}-`));
  return students && exams.length ? { students, exams: exams.join(",") } : undefined;
}

/** Gives the options to read with, or nothing if the user cancels. */
export function ask({ text, choices, columns }: Question, signal: AbortSignal) {
  const dialog = byId("doubt", HTMLDialogElement);
  return new Promise<ReadOptions | undefined>((resolve) => {
    const settled = new AbortController();
    const answer = (options?: ReadOptions) => {
      settled.abort();
      dialog.close();
      resolve(options);
    };
    const fields = columns.map(columnField);
    const readColumns = () => {
      const options = optionsOf(fields.map(({ select }) => select.value));
      if (options) answer(options);
      else setText(part("doubt-error"), "Choose a column of students, and at least one of exams.");
    };
    setText(part("doubt-text"), sentence(text));
    setText(part("doubt-error"), "");
    part("doubt-choices").replaceChildren(
      ...choices.map(({ label, options }) => button(label, () => answer(options))),
    );
    part("doubt-choices").hidden = !choices.length;
    part("doubt-columns").replaceChildren(...fields.map(({ element }) => element));
    part("doubt-columns").hidden = !fields.length;
    part("doubt-actions").replaceChildren(
      ...(fields.length ? [button("Read these columns", readColumns, { class: "primary" })] : []),
      button("Cancel", () => answer()),
    );
    // The event of an earlier question's closing may come once this one is open.
    dialog.addEventListener("close", () => dialog.open || answer(), { signal: settled.signal });
    // The second tap of a double tap must not answer the next question.
    const ignoreRepeat = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();
    dialog.addEventListener("click", ignoreRepeat, { capture: true, signal: settled.signal });
    signal.addEventListener("abort", () => answer(), { signal: settled.signal });
    dialog.showModal();
  });
}
