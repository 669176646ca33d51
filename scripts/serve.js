// A plain file server for dist/, on loopback only. It sets no header but the type and the length.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

const dist = { files: new URL("../dist/", import.meta.url), types: {} };
const types = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves the site under `folder`, on a free port where `port` is 0. */
export async function serve(port, folder = "/", site = dist) {
  const server = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    const name = path.slice(folder.length) || "index.html";
    // The site is flat, so a name with anything else in it is not one of its files.
    const isOurs = path.startsWith(folder) && /^[\w.-]+$/.test(name);
    const body = isOurs && (await readFile(new URL(name, site.files)).catch(() => undefined));
    const type = { ...types, ...site.types }[extname(name)] ?? "text/plain";
    if (body) response.setHeader("Content-Type", type);
    else response.statusCode = 404;
    response.end(body || "Not found\n");
  });
  await new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", resolve);
  });
  return { server, url: `http://127.0.0.1:${server.address().port}${folder}` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const { url } = await serve(Number(process.env.PORT || 8080));
    console.log(`Lexidoku is at ${url} (Ctrl+C stops it)`);
  } catch (error) {
    console.error(`Cannot serve the page: ${error.message}. Set PORT to use another port.`);
    process.exitCode = 1;
  }
}
