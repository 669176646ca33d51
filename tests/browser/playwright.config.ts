import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = process.env.PATH?.split(delimiter) ?? [];
const installed = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  globalSetup: "./site.ts",
  outputDir: "../../target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  // Generous, since no test is about speed.
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.LEXIDOKU_TEST_URL,
    launchOptions: { executablePath: process.env.CHROMIUM || installed },
  },
});
