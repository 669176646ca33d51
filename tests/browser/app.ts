// The page as a user sees it, and a few controls over its workers.
import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** Runs in the page: keeps a list of live workers, and can hold back the tasks of some names. */
function watchWorkers() {
  const control = { live: new Set<Watched>(), holding: "", held: [] as (() => void)[] };
  class Watched extends Worker {
    name: string | undefined;
    constructor(url: URL, options?: WorkerOptions) {
      super(url, options);
      this.name = options?.name;
      control.live.add(this);
    }
    override postMessage(message: { task?: string }) {
      const isHeld = message.task && control.holding.split(" ").includes(message.task);
      if (isHeld) control.held.push(() => super.postMessage(message));
      else super.postMessage(message);
    }
    override terminate() {
      control.live.delete(this);
      super.terminate();
    }
  }
  Object.assign(window, { Worker: Watched, control });
}

declare const control: { live: Set<{ name: string }>; holding: string; held: (() => void)[] };

export class App {
  readonly verdict;
  readonly cells;
  readonly notice;

  constructor(readonly page: Page) {
    this.verdict = page.getByRole("status");
    this.cells = page.getByRole("grid").getByRole("gridcell");
    this.notice = page.locator("#notice");
  }

  async open(line?: string, position?: string | number) {
    const at = position === undefined ? "" : `&n=${position}`;
    await this.page.goto(line ? `./#p=${line}${at}` : "./");
    await expect(this.verdict).toHaveText(/solution/i);
  }

  /** Opens the menu that holds this item, and gives the item. */
  async item(name: string) {
    const item = this.page.locator(".menu").getByText(name, { exact: true });
    const menu = await item.evaluate(({ parentElement }) => parentElement?.id);
    if (await item.isHidden()) await this.page.locator(`#${menu}-open`).click();
    return item;
  }

  async choose(name: string) {
    await (await this.item(name)).click();
  }

  async example(name: string | RegExp) {
    await this.choose("Examples");
    await this.button(name).click();
  }

  /** Goes to a mode, and agrees to see the answer if that is asked. */
  async mode(name: string) {
    await this.button(name).click();
    const agree = this.button("Show the answer");
    if (await agree.isVisible()) await agree.click();
    await expect(this.button(name)).toHaveAttribute("aria-pressed", "true");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  cell(row: number, column: number) {
    return this.cells.nth((row - 1) * 9 + column - 1);
  }

  #read(selector: string) {
    return this.cells.evaluateAll(
      (cells, wanted) =>
        cells.map((cell) => (cell.matches(wanted) && cell.textContent) || ".").join(""),
      selector,
    );
  }

  digits = () => this.#read("*");

  async expectDigits(line: string | undefined) {
    await expect.poll(this.digits).toBe(line);
  }

  async expectGivens(start: string) {
    await expect.poll(() => this.#read("[aria-label*=given]")).toBe(start.padEnd(81, "."));
  }

  /** The indices of the cells that a screen reader calls by this word. */
  cellsCalled(word: string) {
    return this.cells.evaluateAll(
      (cells, wanted) => cells.flatMap((cell, at) => (cell.ariaLabel?.includes(wanted) ? at : [])),
      word,
    );
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async jump(text: string) {
    await this.page.getByLabel("Solution number").fill(text);
    await this.press("Enter");
  }

  async paste(text: string) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement?.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true }),
      );
    }, text);
  }

  async chooseFile(button: string, name: string, content: string | Buffer) {
    const chooser = this.page.waitForEvent("filechooser");
    await (button === "Open a file" ? this.choose(button) : this.button(button).click());
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Makes every task of this name last until `release`, so that no test races a worker. */
  hold(task: string) {
    return this.page.evaluate((task) => Object.assign(control, { holding: task }).holding, task);
  }

  held = () => this.page.evaluate(() => control.held.length);

  /** Lets the held tasks run, and from then on holds those called `next`. */
  release(next = "") {
    return this.page.evaluate((next) => {
      control.holding = next;
      for (const send of control.held.splice(0)) send();
    }, next);
  }

  workers(name: string) {
    return this.page.evaluate(
      (name) => [...control.live].filter((one) => one.name === name).length,
      name,
    );
  }

  /** Ends the first worker of this name from within, without a word to the page. */
  async endWorker(name: string) {
    for (const worker of this.page.workers()) {
      if ((await worker.evaluate("self.name").catch(() => "")) !== name) continue;
      await worker.evaluate("setTimeout(() => close())");
      return;
    }
    throw new Error(`No worker is called ${name}`);
  }
}

/** Every test also fails on an uncaught error or a breach of the content security policy. */
export const test = base.extend<{ app: App }>({
  app: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => /Content Security/.test(message.text()) && errors.push(message.text()),
    );
    await page.addInitScript(watchWorkers);
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});

export async function centre(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export { expect };
