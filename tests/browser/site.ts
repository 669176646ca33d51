import { existsSync } from "node:fs";
import { serve } from "../../scripts/serve.js";

/** Serves the built site from a sub-folder, as a static host would. */
export default async function serveSite() {
  if (!existsSync(new URL("../../dist/index.html", import.meta.url))) {
    throw new Error("There is no site in dist/: run `make dist` first.");
  }
  const { server, url } = await serve(0, "/some/folder/");
  process.env.LEXIDOKU_TEST_URL = url;
  return () => server.close();
}
