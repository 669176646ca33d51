// A static host of the test's own, whose files can be swapped, and which can go down.

import { serve } from "../../scripts/serve.js";
import { test as base } from "./app";
import { RELEASES } from "./site";

export interface Host {
  /** The names of the files that were asked for. */
  requested: Set<string>;
  publish(release: keyof typeof RELEASES): void;
  goDown(): void;
}

export const test = base.extend<{ host: Host & { url: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
  host: async ({}, use) => {
    // Like some real hosts, it does not know the type of a wasm file.
    const site = { files: RELEASES.this, types: { ".wasm": "text/plain" } };
    const { server, url } = await serve(0, "/deep/down/", site);
    const requested = new Set<string>();
    server.on("request", ({ url = "" }) => requested.add(url.split("/").pop() || "index.html"));
    const goDown = () => server.close().closeAllConnections();
    await use({
      url,
      requested,
      goDown,
      publish: (name) => Object.assign(site, { files: RELEASES[name] }),
    });
    goDown();
  },
  baseURL: ({ host }, use) => use(host.url),
});
