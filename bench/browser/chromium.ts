// A headless Chromium, and a loopback server for the folders that it loads from.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { Missing } from "../settings";
import type { Row } from "../table";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Browsing {
  newPage(): Promise<Page>;
  /** Serves a folder, and returns its URL, which shows an empty page. */
  serve(folder: string): string;
}

function findChromium(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const found = process.env.CHROMIUM || onPath.find(existsSync);
  if (!found) throw new Missing("there is no chromium on PATH or in CHROMIUM");
  return found;
}

export async function* inChromium(
  measure: (browsing: Browsing) => AsyncIterable<Row>,
): AsyncIterable<Row> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const folders: string[] = [];
  const server = createServer(async (request, response) => {
    // Parsing the URL also resolves any "..", so a path stays inside its folder.
    const [, index, ...names] = new URL(request.url ?? "", "http://host").pathname.split("/");
    const [folder, name] = [folders[Number(index)], names.join("/")];
    const body = folder && (await readFile(join(folder, name)).catch(() => undefined));
    response.statusCode = body || !name ? 200 : 404;
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/html").end(body);
  });
  try {
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    yield* measure({
      newPage: () => browser.newPage(),
      serve: (folder) => `${origin}/${folders.push(folder) - 1}/`,
    });
  } finally {
    await browser.close();
    server.close();
  }
}
