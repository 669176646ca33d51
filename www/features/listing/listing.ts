export { mountIndex } from "./index-view";
export { mountList } from "./list-view";
