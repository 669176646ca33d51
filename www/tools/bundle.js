// Trunk's post-build hook: bundles the page, its worker and its styles into the staged site.
// Every name carries a hash, so a cache cannot mix two releases.
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const site = process.env.TRUNK_STAGING_DIR;
const bindings = "target/bindings";

/** Gives the generated bindings fixed names, for the bundler, the type checker and benchmarks. */
async function collectBindings() {
  await mkdir(bindings, { recursive: true });
  const names = { ".js": "lexidoku.js", ".d.ts": "lexidoku.d.ts", ".wasm": "lexidoku_bg.wasm" };
  const staged = await readdir(site);
  for (const [ending, name] of Object.entries(names)) {
    const file = join(site, staged.find((file) => file.endsWith(ending)) ?? name);
    await copyFile(file, join(bindings, name));
    if (ending !== ".wasm") await rm(file);
  }
}

async function bundle(entry, define = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    entryNames: "[name]-[hash]",
    outdir: site,
    bundle: true,
    format: "esm",
    target: ["chrome111", "firefox121", "safari16.4"],
    minify: process.env.TRUNK_PROFILE === "release",
    metafile: true,
    define,
  });
  return basename(Object.keys(metafile.outputs)[0]);
}

await collectBindings();
const worker = await bundle("www/solver/worker.ts");
const script = await bundle("www/main.ts", { WORKER_FILE: JSON.stringify(worker) });
const style = await bundle("www/style.css");
const page = join(site, "index.html");
const html = await readFile(page, "utf8");
await writeFile(page, html.replace("/main.js", `/${script}`).replace("/style.css", `/${style}`));
