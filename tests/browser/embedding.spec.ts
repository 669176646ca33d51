// The package and the bindings outside the site, as the manual shows them.
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { openElsewhere, test } from "./project";
import { MANY, MANY_SOLUTIONS } from "./puzzles";

const examplesIn = (doc: string, language: string) =>
  [...readFileSync(doc, "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(
    ([, example]) => example,
  );

/** Checks an example's types, and runs it. The run also shows that no worker keeps Node alive. */
function runInNode(project, example: string, libraries: string) {
  project.write("example.ts", example);
  const types = ["--types", "node", "--typeRoots", resolve("node_modules/@types")];
  const options = `--strict --module nodenext --lib ${libraries} example.ts`.split(" ");
  project.run(resolve("node_modules/.bin/tsc"), ...options, ...types);
  return project.run("node", "example.js");
}

/** Puts in the title what the package finds, for each way of loading it to be held to. */
const USE = `async ({ count, solutionAt }) => {
  const [puzzle, empty] = ["${MANY}", Array(4).fill([0, 0, 0, 0])];
  const found = [await count(puzzle), (await solutionAt(puzzle, 1613n)).flat().join(""), await count(empty)];
  document.title = found.join(" ");
}`;
const BOARD = `<lexidoku-board puzzle="${MANY}"></lexidoku-board>`;

async function expectWorking(app, { inWorkers = true } = {}) {
  await expect(app.page).toHaveTitle(`2770 ${MANY_SOLUTIONS[1612]} 288`);
  await expect(app.page.getByRole("status")).toHaveText("Solution 1 of 2,770");
  expect(app.page.workers().length > 0).toBe(inWorkers);
}

test("the guide's example passes the type check and runs in Node", ({ project }) => {
  const output = runInNode(project, examplesIn("docs/guide/embedding.md", "ts").join(""), "esnext");
  expect(output).toContain("2770n");
  expect(output).toContain(MANY_SOLUTIONS[1612]);
  const oneLine = `import "lexidoku/board"; import { count } from "lexidoku"; console.log(await count("${MANY}"))`;
  expect(project.run("node", "--input-type=module", "--eval", oneLine)).toContain("2770n");
});

for (const mode of ["its server", "its build"]) {
  test(`it runs in a Vite project with no settings, from ${mode}`, async ({
    app,
    page,
    project,
  }) => {
    project.write(
      "index.html",
      `<title></title>${BOARD}<script type="module" src="/main.js"></script>`,
    );
    project.write(
      "main.js",
      `import * as all from "lexidoku"; import "lexidoku/board"; (${USE})(all);`,
    );
    const at = { host: "127.0.0.1", port: 0 };
    const settings = { root: project.folder, logLevel: "error", server: at, preview: at } as const;
    if (mode === "its build") await build(settings);
    const server =
      mode === "its build"
        ? await preview(settings)
        : await (await createServer(settings)).listen();
    await page.goto(server.resolvedUrls.local[0]);
    await expectWorking(app);
    await server.close();
  });
}

test("it runs from a module script of another origin", async ({ app, page, project }) => {
  const script = `import * as all from "${project.cdn}index.js"; import "${project.cdn}board.js"; (${USE})(all);`;
  await openElsewhere(page, `${BOARD}<script type="module">${script}</script>`);
  await expectWorking(app);
});

test("the guide's plain script tag runs, even from a file", async ({ app, page, project }) => {
  const [example] = examplesIn("docs/guide/embedding.md", "html");
  project.write("plain.html", `<!doctype html>${example}<script>(${USE})(Lexidoku)</script>`);
  await page.goto(`${pathToFileURL(join(project.folder, "plain.html"))}`);
  await expectWorking(app);
});

test("a page that forbids workers gets its answers all the same", async ({ page, project }) => {
  const scripts = `<script src="${project.cdn}lexidoku.global.js"></script><script>(${USE})(Lexidoku)</script>`;
  const policy = `default-src 'none'; script-src ${project.cdn} 'unsafe-inline' 'wasm-unsafe-eval'`;
  await openElsewhere(page, BOARD + scripts, { "Content-Security-Policy": policy });
  await expectWorking({ page }, { inWorkers: false });
});

test("the bindings' example passes the type check and runs in Node", ({ project }) => {
  cpSync("target/bindings", join(project.folder, "node_modules/lexidoku-wasm"), {
    recursive: true,
  });
  const example = examplesIn("docs/reference/package.md", "ts").at(-1);
  expect(runInNode(project, example, "esnext,dom")).toMatch(
    new RegExp(`^${MANY_SOLUTIONS[1]}\n.*2770n`),
  );
});

test("the bindings run on another page", async ({ page, baseURL }) => {
  await page.route("**/elsewhere/", (route) => route.fulfill({ contentType: "text/html" }));
  await page.route("**/elsewhere/lexidoku*", (route) =>
    route.fulfill({ path: `target/bindings/${route.request().url().split("/").pop()}` }),
  );
  await page.goto(`${baseURL}elsewhere/`);
  const first = await page.evaluate(`(async () => {
    const { default: init, readLink, step } = await import("./lexidoku.js");
    await init();
    return step(readLink("p=${MANY}"), "first", []).digits.join("");
  })()`);
  expect(first).toBe(MANY_SOLUTIONS[0]);
});
