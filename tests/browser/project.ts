// A developer's project outside the checkout, with the package installed from its tarball.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.js";
import { test as base } from "./app";

export interface Project {
  folder: string;
  write(name: string, text: string): void;
  /** Runs a program there to its end, and gives its output. */
  run(program: string, ...options: string[]): string;
  /** The package's files, on another origin than any page, as a CDN would have them. */
  cdn: string;
}

export const test = base.extend<object, { project: Project }>({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "lexidoku-project-"));
      const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
      const run = (program: string, ...options: string[]) =>
        execFileSync(program, options, { cwd: folder, encoding: "utf8", timeout: 60_000 });
      const [tarball] = readdirSync("target/package");
      write("package.json", '{ "type": "module" }');
      run("npm", "install", "--offline", "--no-audit", resolve("target/package", tarball));
      const files = pathToFileURL(join(folder, "node_modules/lexidoku/"));
      const { server, url } = await serve(0, "/", { files, types: {} });
      server.prependListener("request", (_, response) =>
        response.setHeader("Access-Control-Allow-Origin", "*"),
      );
      await use({ folder, write, run, cdn: url });
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

/** Opens a page of somebody else's with this body. */
export async function openElsewhere(page, body: string, headers = {}) {
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <title>Elsewhere</title><main><h1>Elsewhere</h1>${body}</main>`;
  const { server, url } = await serve(0);
  server.removeAllListeners("request").on("request", (_, response) => {
    response.writeHead(200, { "Content-Type": "text/html", ...headers }).end(html);
  });
  await page.goto(url);
  server.close().closeAllConnections();
}
