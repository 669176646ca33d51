// A timetable as a table in the page, a workbook for spreadsheets, and CSV for programs.

import type { Timetable } from "lexidoku-lab-wasm";
import { html } from "lit-html";
import { plural } from "../../../shared/numbers";
import { save } from "../../../shared/save";
import { button } from "../../../shared/templates";
import { notifyFailure } from "../notice";

/** CSV cannot mark a field as text, so a spreadsheet would turn the exam 007 into a number. */
async function saveWorkbook({ slots }: Timetable, hasCounts: boolean): Promise<void> {
  const { default: writeWorkbook } = await import("write-excel-file/universal");
  const head = ["slot", "exam", "students"].map((value) => ({
    value,
    fontWeight: "bold" as const,
  }));
  const rows = slots.flatMap((exams, slot) =>
    exams.map(({ name, students }) => [
      slot + 1,
      { value: name, type: String, format: "@" },
      hasCounts ? students : null,
    ]),
  );
  const columns = [{ width: 8 }, { width: 40 }, { width: 10 }];
  const blob = await writeWorkbook([head, ...rows], { sheet: "Timetable", columns }).toBlob();
  save(new File([blob], "timetable.xlsx", { type: blob.type }));
}

/** Without `hasCounts` it is not known how many sit each exam, and the zeros are left out. */
export function showTimetable(timetable: Timetable, hasCounts: boolean) {
  const csv = hasCounts ? timetable.csv : timetable.csv.replaceAll(",0\r\n", ",\r\n");
  const saveCsv = () => save(new File([csv], "timetable.csv", { type: "text/csv" }));
  const saveXlsx = () => saveWorkbook(timetable, hasCounts).catch(notifyFailure);
  const sitters = (count: number) => (hasCounts ? ` (${plural(count, "student")})` : "");
  const rows = timetable.slots.map((exams, slot) => {
    const items = exams.map(
      ({ name, students }) =>
        html`<li><bdi>${name}</bdi><span class="quiet">${sitters(students)}</span></li>`,
    );
    return html`<tr><th scope="row">${slot + 1}</th><td><ul>${items}</ul></td></tr>`;
  });
  return html`
    <div class="row">
      ${button("Save the timetable", saveXlsx)}
      ${button("Save as CSV, for programs", saveCsv, { class: "plain" })}
    </div>
    <table aria-label="Timetable">
      <thead><tr><th scope="col">Slot</th><th scope="col">Exams</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}
