// The rules editor as a user sees it.
import { type App, expect } from "./app";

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

export async function centre(app: App, cell: number) {
  const box = await app.cells.nth(cell).boundingBox();
  if (!box) throw new Error(`Cell ${cell} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** In one leap, as a quick hand would. */
export async function drag(app: App, from: number, to: number) {
  await app.cells.nth(from).hover();
  await app.page.mouse.down();
  const { x, y } = await centre(app, to);
  await app.page.mouse.move(x, y);
  await app.page.mouse.up();
}
