import { byId, create, onClick, part } from "./dom";

/** Adds an empty dialog to the page. Its content is to have a heading with the id `id-heading`. */
export const addDialog = (id: string) =>
  document.body.appendChild(create("dialog", { id, "aria-labelledby": `${id}-heading` }));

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

/** Kept, since an input that nothing refers to may be collected while its picker is open. */
let picker: HTMLInputElement;

/** Opens the browser's file picker. */
export function chooseFile(take: (file: File) => void): void {
  picker = create("input", { type: "file" });
  picker.addEventListener("change", () => picker.files?.[0] && take(picker.files[0]));
  picker.click();
}
