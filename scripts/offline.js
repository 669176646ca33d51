// Makes the staged site installable and usable offline.
import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { build } from "esbuild";

const PAPER = "#faf8f3";
const ICON_SIZES = [192, 512];

const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** Writes a file with its hash in its name, and gives that name. */
export async function writeHashed(site, file, bytes) {
  const { name, ext } = parse(file);
  const hashed = `${name}-${hashOf(bytes)}${ext}`;
  await writeFile(join(site, hashed), bytes);
  return hashed;
}

/** Gives the tags that link a page to the manifest. */
async function stageManifest(site) {
  const icons = [];
  for (const size of ICON_SIZES) {
    const file = `www/shared/offline/icon-${size}.png`;
    const src = await writeHashed(site, file, await readFile(file));
    icons.push({ src, sizes: `${size}x${size}`, type: "image/png", purpose: "any maskable" });
  }
  const manifest = {
    name: "Lexidoku",
    description: "Every solution of a sudoku, in order",
    start_url: "./",
    display: "standalone",
    background_color: PAPER,
    theme_color: PAPER,
    icons,
  };
  const name = await writeHashed(site, "manifest.json", JSON.stringify(manifest));
  return `<link rel="manifest" href="./${name}"><link rel="apple-touch-icon" href="./${icons[0].src}">`;
}

export async function stageOffline(site) {
  const links = await stageManifest(site);
  const files = (await readdir(site)).sort();
  const pages = files.filter((name) => name.endsWith(".html")).map((name) => join(site, name));
  const texts = await Promise.all(pages.map((page) => readFile(page, "utf8")));
  const id = hashOf([...files, ...texts].join());
  for (const [index, page] of pages.entries()) {
    const tags = `<meta name="release" content="${id}">${links}`;
    await writeFile(page, texts[index].replace("</head>", `${tags}</head>`));
  }
  // Its name has no hash: browsers look for a new release at this address.
  await build({
    entryPoints: ["www/shared/offline/service-worker.ts"],
    outdir: site,
    bundle: true,
    minify: true,
    define: { RELEASE: JSON.stringify({ id, files }) },
  });
}
