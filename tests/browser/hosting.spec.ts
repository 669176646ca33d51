import { readdirSync } from "node:fs";
import { expect } from "./app";
import { test } from "./host";
import { MANY } from "./puzzles";

test("every page keeps to its folder, under a strict policy", async ({ app, page, host }) => {
  const strays: string[] = [];
  page.on("response", (response) => response.ok() || strays.push(response.url()));
  page.on("request", (request) => request.url().startsWith(host.url) || strays.push(request.url()));
  await app.open(MANY, 2000);
  await expect(app.verdict).toHaveText("Solution 2,000 of 2,770");
  for (const name of readdirSync("dist").filter((name) => name.endsWith(".html"))) {
    await page.goto(name, { waitUntil: "networkidle" });
    const policy = page.locator("meta[http-equiv=Content-Security-Policy]");
    await expect(policy).toHaveAttribute("content", /^default-src 'self';/);
    await expect(policy).not.toHaveAttribute("content", /'unsafe-|\*|https?:/);
  }
  expect(strays).toEqual([]);
});

test("every file but the pages and the service worker has a hash in its name", () => {
  const plain = readdirSync("dist").filter((name) => !/-([\dA-Z]{8}|[\da-f]{12,})\./.test(name));
  expect(plain.filter((name) => !name.endsWith(".html"))).toEqual(["service-worker.js"]);
});

test("a browser without wasm SIMD is told so", async ({ app, page }) => {
  await page.addInitScript(() => {
    // A module's vector values have the type 0x7b, and ours all have some.
    const isPlain = (bytes: BufferSource) => !new Uint8Array(bytes as ArrayBuffer).includes(0x7b);
    WebAssembly.validate = isPlain;
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid value type"));
  });
  await page.goto(`./#p=${MANY}`);
  await expect(page.getByRole("alert")).toContainText("this browser has no WebAssembly SIMD");
  await app.expectGivens(MANY);
});

test("full storage is survived", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.open(MANY);
  await app.press("n");
  await expect(page).toHaveURL(/&n=2$/);
  await page.reload();
  await expect(app.verdict).toHaveText("Solution 2 of 2,770");
});
