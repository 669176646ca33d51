/** The element with this id in the page, checked to be of the kind expected. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}`);
  return element;
}

export const part = (id: string) => byId(id, HTMLElement);

/** Strings become text nodes, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Unlike `disabled`, this keeps the keyboard's focus on a button that has just run out of use. */
export function setEnabled(button: HTMLElement, enabled: boolean): void {
  setAttribute(button, "aria-disabled", enabled ? undefined : "true");
}

export const isEnabled = (button: HTMLElement) => !button.hasAttribute("aria-disabled");

export function onClick(button: HTMLElement, act: () => void): void {
  button.addEventListener("click", () => isEnabled(button) && act());
}

export function setProgress(bar: HTMLElement, fraction: number | undefined): void {
  setAttribute(bar, "value", fraction?.toFixed(3));
}

/** Whether keys and pasted text belong to this element rather than to the grid. */
export const takesText = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest("dialog[open], input[type=text], select") !== null;

/** Calls `render` only when `pick` gives something new. */
export function whenChanged<From, Picked>(
  pick: (from: From) => Picked,
  render: (picked: Picked) => void,
): (from: From) => void {
  let last: { picked: Picked } | undefined;
  return (from) => {
    const picked = pick(from);
    if (last && last.picked === picked) return;
    last = { picked };
    render(picked);
  };
}

/** Calls `act` only when one of the picked values is new. */
export function whenAnyChanged(pick: () => unknown[], act: () => void): () => void {
  let last: unknown[] | undefined;
  return () => {
    const picked = pick();
    if (picked.every((value, at) => last && value === last[at])) return;
    last = picked;
    act();
  };
}
