// Files in the lab: what was read, what is asked, and the timetable that is saved.
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible, PHONE } from "./access";
import { expect } from "./app";
import { type Lab, test } from "./lab";

/** By the last two columns, each pair of three exams shares a student. */
const TRIANGLE = ["S1,Latin", "S1,Music", "S2,Music", "S2,Optics", "S3,Optics", "S3,Latin"];
const numbered = (header: string) =>
  [header, ...TRIANGLE.map((row, index) => `${index + 1},${row}`)].join("\n");

const question = (page: Page) => page.getByRole("dialog", { name: "How is this to be read?" });

async function openExams(lab: Lab, bytes: Buffer) {
  await lab.open("Colouring");
  await lab.upload("exams", "exams.csv", bytes);
  await expect(lab.caption).toContainText("Exams");
}

async function giveRoles(lab: Lab, roles: Record<number, string>) {
  for (const [column, role] of Object.entries(roles))
    await question(lab.page).getByLabel(`Column ${column}`).selectOption(role);
  await lab.press("Read these columns");
}

/** The cells of a workbook's second column. One that is no stored string is `null`. */
function examCells(page: Page, workbook: Buffer) {
  const files = unzipSync(workbook);
  const texts = ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"].map((name) =>
    strFromU8(files[name] ?? new Uint8Array()),
  );
  return page.evaluate((texts) => {
    const [sheet, shared] = texts.map((text) => new DOMParser().parseFromString(text, "text/xml"));
    const strings = [...(shared?.querySelectorAll("si") ?? [])].map((one) => one.textContent);
    return [...(sheet?.querySelectorAll("c[r^=B]") ?? [])].map((cell) =>
      cell.matches("[t=s]:not(:has(f))") ? strings[Number(cell.textContent)] : null,
    );
  }, texts);
}

test("a timetable keeps clashing exams apart, and names as text", async ({ lab, page }) => {
  const exams = ["<b>Art</b>", "=A1", "Français", "007", "1-2"];
  const csv = `student,exam\n${exams.map((exam) => `Ann,${exam}\n`).join("")}Bo,Latin\n`;
  await openExams(lab, Buffer.from(csv));
  await expect(page.locator("#reading")).toHaveText(/2 students .*"student".* 6 exams .*"exam"/);
  await lab.press("Run to the end");
  await expect(lab.verdict).toHaveText("5 slots, the fewest possible");
  const slots = page.getByRole("table", { name: "Timetable" }).getByRole("cell");
  await expect(slots).toHaveCount(5);
  for (const slot of await slots.allInnerTexts()) {
    expect(exams.filter((exam) => slot.includes(exam))).toHaveLength(1);
  }
  const cells = await examCells(page, await lab.download("Save the timetable"));
  expect(cells.sort()).toEqual([...exams, "Latin", "exam"].sort());
  const saved = `${await lab.download("Save as CSV, for programs")}`;
  for (const name of ["<b>Art</b>", "'=A1", "Français", "007"]) expect(saved).toContain(name);
});

test("a large timetable is saved within the page's security policy", async ({ lab, page }) => {
  const rows = Array.from({ length: 3000 }, (_, exam) => `S${exam >> 1},Exam ${exam}\n`);
  await openExams(lab, Buffer.from(`student,exam\n${rows.join("")}`));
  await lab.press("Run to the end");
  await expect(lab.verdict).toHaveText("2 slots, the fewest possible");
  const cells = await examCells(page, await lab.download("Save the timetable"));
  expect(new Set(cells).size).toBe(3001);
});

test("files from Windows keep their names, whatever the code page", async ({ lab }) => {
  const csv = (exams: string[]) => `student,exam\n${exams.map((one) => `Ann,${one}\n`).join("")}`;
  const [french, russian] = [
    ["Français", "Géométrie"],
    ["математика", "история", "литература"],
  ];
  // Windows-1251 has the lower-case Cyrillic letters in order from 0xE0.
  const cyrillic = [...csv(russian)].map((letter) => letter.charCodeAt(0));
  for (const [exams, bytes] of [
    [french, Buffer.from(csv(french), "latin1")],
    [russian, Buffer.from(cyrillic.map((code) => (code > 127 ? code - 0x430 + 0xe0 : code)))],
    [french, Buffer.from(`\ufeff${csv(french)}`, "utf16le")],
  ] as const) {
    await lab.open("Colouring", "Petersen graph");
    await openExams(lab, bytes);
    const names = (await lab.solve()).split("\n").map((line) => line.split(":")[0]);
    expect(names.sort()).toEqual(exams.toSorted());
  }
});

test("the columns of a timetable can be changed, after a reload too", async ({ lab, page }) => {
  await openExams(
    lab,
    Buffer.from("student,exam,teacher\nAnn,Art,Kim\nAnn,Latin,Lee\nBo,Maths,Kim\n"),
  );
  await expect(page.locator("#reading")).toContainText('not read: column 3 "teacher"');
  await page.reload();
  await lab.press("Change the columns…");
  await giveRoles(lab, { 2: "Exam" });
  await expect(page.locator("#doubt-error")).toContainText("Choose a column of students");
  await giveRoles(lab, { 3: "Student" });
  await expect(page.locator("#reading")).toContainText('2 students from column 3 "teacher"');
  const slots = Object.fromEntries((await lab.solve()).split("\n").map((line) => line.split(": ")));
  expect(slots.Art).not.toBe(slots.Maths);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("columns in doubt are asked for, and Cancel loses nothing", async ({ app, lab, page }) => {
    await lab.open("Colouring");
    await lab.offer("exams", numbered("a,b,c"));
    await lab.press("It is a header");
    await expect(question(page)).toContainText("Latin, Music");
    await expectAccessible(app);
    await question(page).getByRole("button", { name: "Cancel" }).click();
    await expect(page.locator("#paste-text")).toHaveValue(numbered("a,b,c"));
    await expect(lab.caption).toContainText("10 vertices");
    await lab.press("Read");
    await lab.press("It is a header");
    await giveRoles(lab, { 2: "Student", 3: "Exam" });
    await expect(page.locator("#reading")).toBeInViewport();
    await lab.press("Run to the end");
    await expect(lab.verdict).toHaveText("3 slots, the fewest possible");
  });
});

test("a graph or a maze with two readings is asked about", async ({ lab, page }) => {
  await lab.open("Hamilton");
  await lab.choose("Find", "A path");
  await lab.upload("a graph", "star.txt", Buffer.from("3 2\n1 2\n1 3\n"));
  await expect(question(page)).toContainText("may be a count");
  await page.keyboard.press("Escape");
  await expect(lab.caption).toContainText("20 vertices");
  for (const [reading, paths] of [
    ["It counts the vertices and the edges", "2 solutions"],
    ["It is part of the graph", "6 solutions"],
  ] as const) {
    await lab.paste("a graph", "3 2\n1 2\n1 3\n", reading);
    await lab.expectCount(paths);
  }

  await lab.press("Maze");
  await lab.paste("a maze", "1111111\nS000001\n1111101\n100000E\n1111111\n", /1.* wall/);
  await lab.choose("Find", "Shortest path");
  await lab.press("Run to the end");
  await expect(lab.verdict).toHaveText("8 moves, the fewest possible");
});
