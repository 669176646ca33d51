import { defineConfig } from "@playwright/test";
import { installed } from "./installed";

// The headless shell opens a page in half the time that the full browser takes.
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const chromium = process.env.CHROMIUM || installed(...BROWSERS);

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
    launchOptions: { executablePath: chromium },
    // They would answer the requests that tests intercept.
    serviceWorkers: "block",
  },
});
