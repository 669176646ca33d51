// What the site's build and the package's have in common.
import { readFileSync } from "node:fs";

export const VERSION = /^version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))[1];

/** The oldest that have WebAssembly SIMD, module workers and the CSS that we use. */
export const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

export const BINDINGS = "target/bindings";

/** The name of a module's files there. The complete one is also for other programs. */
export const bindingsOf = (module) => (module === "complete" ? "lexidoku" : module);
