// Trunk's post-build hook: bundles the pages, their worker and their styles into the staged site.
// Every name carries a hash, so a cache cannot mix two releases.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { stageOffline, writeHashed } from "./offline.js";
import { BINDINGS, BROWSERS, bindingsOf, VERSION } from "./release.js";

const site = process.env.TRUNK_STAGING_DIR;

/**
 * Each page names its script and style sheet by their file names, as "./main.js". Trunk stages only
 * index.html, so the others name its assets as "./classic.wasm" and "./icon.svg".
 */
const PAGES = [
  {
    html: join(site, "index.html"),
    script: "www/pages/main/main.ts",
    style: "www/pages/main/style.css",
  },
  {
    html: "census.html",
    script: "www/pages/census/census.ts",
    style: "www/pages/census/census.css",
  },
  {
    html: "lab.html",
    script: "www/pages/lab/lab.ts",
    style: "www/pages/lab/lab.css",
    // The workbook's library packs a large timetable in a worker that it makes from a blob.
    policy: ["worker-src 'self' blob:"],
  },
];

/** Each is a binary of crates/wasm and a Rust link in index.html, with the worker that runs it. */
const MODULES = {
  classic: "www/workers/step-worker.ts",
  "classic-count": "www/workers/count-worker.ts",
  variant: "www/workers/step-worker.ts",
  tools: "www/workers/tools-worker.ts",
  complete: "www/workers/reader-worker.ts",
  lab: "www/pages/lab/worker.ts",
  "lab-readers": "www/pages/lab/file-worker.ts",
  photo: "www/workers/photo-worker.ts",
};

const staged = await readdir(site);

function stagedFile(pattern) {
  const name = staged.find((file) => new RegExp(`^${pattern}$`).test(file));
  if (!name) throw new Error(`Trunk staged no file like ${pattern}`);
  return name;
}

/** Moves a module's generated files to fixed names, for the bundler, the types and benchmarks. */
async function collectBindings(module) {
  const name = bindingsOf(module);
  await mkdir(BINDINGS, { recursive: true });
  for (const ending of [".js", ".d.ts", "_bg.wasm"]) {
    const file = join(site, stagedFile(`${module}(-[0-9a-f]+)?${ending}`));
    const bytes = await readFile(file);
    // The glue names its wasm file, for callers that do not pass one.
    const renamed = () => `${bytes}`.replace(`${module}_bg.wasm`, `${name}_bg.wasm`);
    await writeFile(join(BINDINGS, name + ending), ending === ".js" ? renamed() : bytes);
    await rm(file);
  }
}

/** Scripts take their types from the complete bindings, but run on those of their own module. */
async function stageModule([module, entry]) {
  await collectBindings(module);
  const own = `./${BINDINGS}/${bindingsOf(module)}`;
  const wasm = await writeHashed(site, `${module}.wasm`, await readFile(`${own}_bg.wasm`));
  const alias = { "lexidoku-wasm": `${own}.js`, "lexidoku-lab-wasm": `${own}.js` };
  return [module, { wasm, worker: (await bundle(entry, { alias })).name }];
}

/** Gives the bundle's name, and those of the chunks that it needs in order to start. */
async function bundle(entry, options = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    entryNames: "[name]-[hash]",
    outdir: site,
    bundle: true,
    format: "esm",
    target: BROWSERS,
    minify: process.env.TRUNK_PROFILE === "release",
    metafile: true,
    logOverride: { "import-is-undefined": "error" },
    ...options,
  });
  const outputs = Object.entries(metafile.outputs);
  const [path, { imports }] = outputs.find(([, { entryPoint }]) => entryPoint === entry);
  const chunks = imports.filter(({ kind }) => kind === "import-statement");
  return { name: basename(path), chunks: chunks.map(({ path }) => basename(path)) };
}

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Icons are part of the style sheet, and a picture of the board is drawn through a blob.
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
];

/** What every page's head starts with. `policy` has any further directives that the page needs. */
const sharedHead = (policy) => `
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${[...POLICY, ...policy].join("; ")}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">`;

async function stagePage({ html, script, style, policy = [] }, files) {
  const define = { MODULE_FILES: JSON.stringify(files) };
  const alias = { "lexidoku-wasm": "./www/workers/page-bindings.ts" };
  const loader = { ".css": "text" };
  const { name, chunks } = await bundle(script, { define, alias, loader, splitting: true });
  const hashed = {
    [`${basename(script, ".ts")}.js`]: name,
    [basename(style)]: (await bundle(style, { loader: { ".svg": "dataurl" } })).name,
    ...Object.fromEntries(Object.entries(files).map(([name, { wasm }]) => [`${name}.wasm`, wasm])),
    "icon.svg": stagedFile("icon.*\\.svg"),
  };
  const preloads = chunks.map((chunk) => `<link rel="modulepreload" href="./${chunk}">`);
  const text = (await readFile(html, "utf8"))
    .replace(/(?<="\.\/)[\w.-]+(?=")/g, (plain) => hashed[plain] ?? plain)
    .replace("<head>", `<head>${sharedHead(policy)}`)
    .replace("</head>", `${preloads.join("")}</head>`);
  await writeFile(join(site, basename(html)), text);
}

const files = Object.fromEntries(await Promise.all(Object.entries(MODULES).map(stageModule)));
for (const page of PAGES) await stagePage(page, files);
await stageOffline(site);
const manifest = { name: "lexidoku-wasm", version: VERSION, type: "module", main: "lexidoku.js" };
await writeFile(join(BINDINGS, "package.json"), JSON.stringify(manifest));
