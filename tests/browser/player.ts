// Play as a user sees it.
import { type App, expect } from "./app";

/** Singles solve it. */
export const EASY = {
  line: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  solution: "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
};

export async function play(app: App, line: string) {
  await app.page.goto(`./#p=${line}&m=play`);
  await expect(app.button("Hint")).toBeEnabled();
}

export async function playExample(app: App, name: string) {
  await app.open();
  await app.mode("Play");
  await app.example(name);
  await expect(app.button("Hint")).toBeEnabled();
}

export async function enter(app: App, row: number, column: number, ...keys: string[]) {
  await app.cell(row, column).click();
  await app.press(...keys);
}

export const cardOf = ({ page }: App) => page.locator("#play-words");

/** Grows a hint to its full step. */
export async function showStep(app: App) {
  for (const name of ["Hint", "Which technique?", "Show the step"]) await app.button(name).click();
}
