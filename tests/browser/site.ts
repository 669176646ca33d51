import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { serve } from "../../scripts/serve.js";

export const RELEASES = {
  this: new URL("../../dist/", import.meta.url),
  other: new URL("../../target/other-release/", import.meta.url),
};

/** The same site with every hash changed, as in a release where every file has. */
function makeOtherRelease() {
  const names = readdirSync(RELEASES.this);
  const read = (name: string) => readFileSync(new URL(name, RELEASES.this));
  const hashes = names.flatMap((name) => /-(\w{8,})\./.exec(name)?.[1] ?? []);
  const release = /name="release" content="(\w+)"/.exec(`${read("index.html")}`)?.[1];
  const renamed = (text: string) =>
    text.replace(new RegExp([release, ...hashes].join("|"), "g"), "0$&");
  rmSync(RELEASES.other, { recursive: true, force: true });
  mkdirSync(RELEASES.other, { recursive: true });
  for (const name of names) {
    const content = /\.(wasm|png)$/.test(name) ? read(name) : renamed(`${read(name)}`);
    writeFileSync(new URL(renamed(name), RELEASES.other), content);
  }
}

/** Serves the built site from a sub-folder, as a static host would. */
export default async function serveSite() {
  if (!existsSync(new URL("index.html", RELEASES.this))) {
    throw new Error("There is no site in dist/: run `make dist` first.");
  }
  makeOtherRelease();
  const { server, url } = await serve(0, "/some/folder/");
  process.env.LEXIDOKU_TEST_URL = url;
  return () => server.close();
}
