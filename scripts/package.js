// Builds the npm package from www/package and the site's bindings, and packs it into target/package/.
import { execFileSync } from "node:child_process";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { BINDINGS, BROWSERS, bindingsOf, VERSION } from "./release.js";

const source = "www/package";
const scratch = "target/package-parts";
const folder = join(scratch, "lexidoku");
const destination = resolve("target/package");

const bundle = (options) =>
  build({ bundle: true, format: "esm", target: BROWSERS, minify: true, ...options });

const textOf = async (options) => (await bundle({ write: false, ...options })).outputFiles[0].text;

/** Writes a module and its worker's script as one file of JavaScript. */
async function pack(module) {
  const own = `./${BINDINGS}/${bindingsOf(module)}`;
  const gzipped = resolve(scratch, `${module}.gz`);
  await writeFile(gzipped, gzipSync(await readFile(`${own}_bg.wasm`), { level: 9 }));
  const shared = {
    alias: { "lexidoku-wasm": `${own}.js`, "#packed-wasm": gzipped },
    // The glue names its wasm file by this, and other bundlers would look for the file.
    define: { "import.meta.url": '""' },
    logOverride: { "import-is-undefined": module === "complete" ? "error" : "silent" },
  };
  const entry = (name) => ({ ...shared, entryPoints: [`${source}/runtime/${name}.ts`] });
  const worker = await textOf({ ...entry("worker"), format: "iife" });
  await bundle({
    ...entry("packed"),
    outfile: join(folder, `${module}.js`),
    define: { ...shared.define, WORKER_SOURCE: JSON.stringify(worker) },
    loader: { ".gz": "binary" },
  });
}

const findPacked = (resolveTo) => ({
  name: "packed modules",
  setup: (builder) =>
    builder.onResolve({ filter: /^#packed\// }, ({ path }) => resolveTo(path.split("/")[1])),
});

async function bundleEntries() {
  const style = await textOf({ entryPoints: [`${source}/board.css`] });
  const define = { BOARD_STYLE: JSON.stringify(style) };
  const plugins = [findPacked((module) => ({ path: `./${module}.js`, external: true }))];
  // Not minified: a project's own bundler does that, and its stack traces stay readable.
  const shared = { define, plugins, minify: false, charset: "ascii" };
  const entryPoints = [`${source}/index.ts`, `${source}/board.ts`];
  await bundle({ ...shared, entryPoints, outdir: folder, splitting: true });
  await bundle({
    ...shared,
    entryPoints: [`${source}/index.ts`],
    outfile: join(folder, "node.js"),
    platform: "node",
    target: "node20",
  });
  await bundle({
    entryPoints: [`${source}/global.ts`],
    outfile: join(folder, "lexidoku.global.js"),
    format: "iife",
    globalName: "Lexidoku",
    define,
    plugins: [findPacked(() => ({ path: resolve(folder, "complete.js") }))],
  });
}

async function writeDeclarations() {
  const emitted = join(scratch, "types");
  execFileSync("npx", ["tsc", "-p", source, "--outDir", emitted], { stdio: "inherit" });
  for (const name of ["index", "board", "types"]) {
    await cp(join(emitted, "package", `${name}.d.ts`), join(folder, `${name}.d.ts`));
  }
}

const manifest = {
  name: "lexidoku",
  version: VERSION,
  description: "Every solution of a sudoku in order: exact counts, jumps, hints and variants",
  keywords: ["sudoku", "solver", "generator", "webassembly"],
  license: "MIT OR Apache-2.0",
  type: "module",
  engines: { node: ">=20" },
  main: "index.js",
  types: "index.d.ts",
  unpkg: "lexidoku.global.js",
  jsdelivr: "lexidoku.global.js",
  sideEffects: ["./board.js", "./lexidoku.global.js"],
  exports: {
    ".": { types: "./index.d.ts", node: "./node.js", default: "./index.js" },
    // A server that renders the page has no elements to define.
    "./board": { types: "./board.d.ts", node: "./board-on-server.js", default: "./board.js" },
    "./lexidoku.global.js": "./lexidoku.global.js",
    "./package.json": "./package.json",
  },
};

for (const stale of [scratch, destination]) await rm(stale, { recursive: true, force: true });
for (const fresh of [folder, destination]) await mkdir(fresh, { recursive: true });
await Promise.all(["classic", "classic-count", "complete"].map(pack));
await Promise.all([bundleEntries(), writeDeclarations()]);
await writeFile(join(folder, "board-on-server.js"), "export class LexidokuBoard {}\n");
await writeFile(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
await cp(`${source}/README.md`, join(folder, "README.md"));
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) await cp(licence, join(folder, licence));
const packing = ["pack", "--silent", "--pack-destination", destination];
const tarball = execFileSync("npm", packing, { cwd: folder, encoding: "utf8" }).trim();
console.log(`The package is target/package/${tarball}`);
