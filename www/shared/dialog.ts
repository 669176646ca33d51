import { byId, onClick, part } from "./dom";

/** Wires the dialog `id` to its buttons `id-open` and `id-close`. */
export function mountDialog(id: string, onOpen?: () => void): HTMLDialogElement {
  const dialog = byId(id, HTMLDialogElement);
  onClick(part(`${id}-open`), () => {
    dialog.showModal();
    onOpen?.();
  });
  onClick(part(`${id}-close`), () => dialog.close());
  return dialog;
}

/** Makes `button` ask for a file through the hidden `input`. */
export function onFileChosen(
  button: HTMLElement,
  input: HTMLInputElement,
  take: (file: File) => void,
) {
  onClick(button, () => input.click());
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Otherwise the same file, chosen again after an edit, fires no event.
    input.value = "";
    if (file) take(file);
  });
}
