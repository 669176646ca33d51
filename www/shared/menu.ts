// A button that discloses a list of actions.
import { part } from "./dom";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Wires the list `id` to its button `id-open`. */
export function mountMenu(id: string): void {
  const [list, opener] = [part(id), part(`${id}-open`)];
  const show = (isOpen: boolean) => {
    list.hidden = !isOpen;
    opener.ariaExpanded = `${isOpen}`;
  };
  const close = () => {
    show(false);
    opener.focus({ preventScroll: true });
  };
  opener.addEventListener("click", () => show(list.hidden !== false));
  // Before the action, so that a dialog gives the focus back to a button that can be seen.
  list.addEventListener("click", ({ target }) => !list.hidden && target !== list && close(), {
    capture: true,
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (target instanceof Node && !list.contains(target) && target !== opener) show(false);
    });
  }
  const onKey = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (event.key === "Escape" && !list.hidden) close();
    else if (step) {
      show(true);
      const items = [...list.querySelectorAll<HTMLElement>(":is(a, button):not([hidden])")];
      const at = items.indexOf(document.activeElement as HTMLElement);
      items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length)?.focus();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const element of [opener, list]) element.addEventListener("keydown", onKey);
}
