// The rules editor as a user sees it.
import { type App, centre, expect } from "./app";

export const menu = ({ page }: App, name: string) => page.getByRole("combobox", { name });
export const message = ({ page }: App) => page.locator("#rules-message");
export const undo = ({ page }: App) => page.locator("#rules-undo").click();
export const expectTotal = (app: App, total: number) =>
  expect(app.verdict).toHaveText(`Solution 1 of ${total.toLocaleString("en-US")}`);

export async function openEditor(app: App, size?: number, line?: string) {
  await app.open(line);
  await app.button("Rules").click();
  await expect(app.button("Grid")).toBeFocused();
  if (size) await menu(app, "Size").selectOption(`${size}`);
}

/** In one leap, as a quick hand would. */
export async function drag(app: App, from: number, to: number) {
  await app.cells.nth(from).hover();
  await app.page.mouse.down();
  const { x, y } = await centre(app.cells.nth(to));
  await app.page.mouse.move(x, y);
  await app.page.mouse.up();
}
