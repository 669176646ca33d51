// A timetable as a table in the page, a workbook for spreadsheets, and CSV for programs.
import type { Timetable } from "lexidoku-lab-wasm";
import { button, row } from "../../../shared/controls";
import { create } from "../../../shared/dom";
import { plural } from "../../../shared/numbers";
import { save } from "../../../shared/save";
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

function tableOf({ slots }: Timetable, hasCounts: boolean): HTMLElement {
  const rows = slots.map((exams, slot) => {
    const items = exams.map(({ name, students }) =>
      create(
        "li",
        {},
        create("bdi", {}, name),
        create("span", { class: "quiet" }, hasCounts ? ` (${plural(students, "student")})` : ""),
      ),
    );
    const list = create("td", {}, create("ul", {}, ...items));
    return create("tr", {}, create("th", { scope: "row" }, `${slot + 1}`), list);
  });
  const head = ["Slot", "Exams"].map((title) => create("th", { scope: "col" }, title));
  const table = create("table", { "aria-label": "Timetable" });
  table.append(create("thead", {}, create("tr", {}, ...head)), create("tbody", {}, ...rows));
  return table;
}

/** Without `hasCounts` it is not known how many sit each exam, and the zeros are left out. */
export function showTimetable(timetable: Timetable, hasCounts: boolean): Node[] {
  const csv = hasCounts ? timetable.csv : timetable.csv.replaceAll(",0\r\n", ",\r\n");
  const saveCsv = () => save(new File([csv], "timetable.csv", { type: "text/csv" }));
  const buttons = row(
    button("Save the timetable", () => saveWorkbook(timetable, hasCounts).catch(notifyFailure)),
    button("Save as CSV, for programs", saveCsv, { class: "plain" }),
  );
  return [buttons, tableOf(timetable, hasCounts)];
}
