// For a plain script tag: the calls as the global `Lexidoku`, and the element.
export * from "./board";
export * from "./index";
