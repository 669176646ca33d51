// Paste, drop and open: three ways into one reader.
import { focusBoard, showVerdict } from "../../board/board";
import { mountDialog, onFileChosen } from "../../shared/dialog";
import { byId, onClick, part, setText, takesText, whenChanged } from "../../shared/dom";
import { causeOf, unfetchedReader } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { onDemand } from "../../state/on-demand";
import { notify, type State } from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { GRID_LENGTH } from "./rows";

type Import = (input: string | File, onError?: (text: string) => void) => Promise<void>;

type Review = (
  file: File,
  store: Store,
  engine: Promise<Engine>,
  signal: AbortSignal,
) => Promise<void>;

/** A file's type comes from its name, which may be missing or wrong. */
async function isPicture(file: File): Promise<boolean> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  return /^image\/(?!svg)/.test(file.type) || /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s.test(start);
}

function importer(store: Store, engine: Promise<Engine>, reviewPicture: Review): Import {
  const latest = new Latest();
  // Only a read can bring a collection, so its picker comes with the reader's code.
  let hasPicker = false;
  const setReading = (reading: boolean) =>
    store.update((state) => (Boolean(state.reading) === reading ? state : { ...state, reading }));
  // A slow read must not land on top of what was typed meanwhile.
  const giveWay = () => {
    latest.stop();
    setReading(false);
  };
  store.subscribe(whenChanged((state: State) => state.doc, giveWay));
  const showError = (text: string) => store.update(notify({ tone: "error", text }));

  return (input, onError = showError) => {
    const isText = typeof input === "string";
    const work = async (signal: AbortSignal) => {
      setReading(true);
      if (!isText && (await isPicture(input))) {
        await reviewPicture(input, store, engine, signal);
        return setReading(false);
      }
      const { read, mountPicker } = await import("./read").catch(unfetchedReader);
      if (!hasPicker) mountPicker(store, engine);
      hasPicker = true;
      const update = await read(input, store, engine, signal);
      signal.throwIfAborted();
      setReading(false);
      store.update(update);
      if (store.state.notice?.tone !== "error") showVerdict();
    };
    return latest.run(work, (error) => {
      setReading(false);
      const cause = causeOf(error).replace(/\.$/, "");
      onError(
        `Could not read ${isText ? "the text" : input.name}: ${cause}. The grid is unchanged.`,
      );
    });
  };
}

/** A spreadsheet copies a picture along with its text, and a file manager a name along with its file. */
function contentOf(data: DataTransfer | null): string | File | undefined {
  const [text, file] = [data?.getData("text/plain"), data?.files[0]];
  return text && text !== file?.name ? text : file;
}

function mountPasteAnywhere(take: Import): void {
  document.addEventListener("paste", (event) => {
    const content = contentOf(event.clipboardData);
    if (content instanceof File)
      document.querySelector<HTMLDialogElement>("#paste[open], #photo[open]")?.close();
    if (!content || document.querySelector("dialog[open]")) return;
    if (takesText(event.target) && typeof content === "string" && content.length < GRID_LENGTH)
      return;
    event.preventDefault();
    take(content);
  });
}

function mountDrop(take: Import): void {
  const highlight = (on: boolean) => document.body.classList.toggle("dropping", on);
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(true);
  });
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("drop", (event) => {
    highlight(false);
    const [file] = event.dataTransfer?.files ?? [];
    const inDialog = document.querySelector<HTMLDialogElement>("dialog[open]");
    // Left to itself, the browser would leave the page for the file.
    if (file || !inDialog) event.preventDefault();
    const content = file ?? (inDialog ? undefined : contentOf(event.dataTransfer));
    if (!content || inDialog?.matches("[data-takes-files]")) return;
    inDialog?.close();
    take(content);
  });
}

function mountPasteDialog(take: Import): void {
  const [text, error] = [byId("paste-text", HTMLTextAreaElement), part("paste-error")];
  const dialog = mountDialog("paste", () => {
    setText(error, "");
    text.select();
  });
  onClick(part("paste-read"), async () => {
    setText(error, "");
    await take(text.value, (message) => setText(error, message));
    if (error.textContent) return;
    // Otherwise the next paste might land behind this one.
    text.value = "";
    dialog.close();
    focusBoard();
  });
}

/** Gives the function that takes a file in. */
export function mountImport(store: Store, engine: Promise<Engine>, reviewPicture: Review): Import {
  const take = importer(store, engine, reviewPicture);
  mountPasteAnywhere(take);
  mountDrop(take);
  mountPasteDialog(take);
  const examples = async () => (await import("./examples")).createDialog(store);
  onClick(part("examples-open"), onDemand(store, "The examples", examples));
  onFileChosen(part("open"), byId("open-file", HTMLInputElement), take);
  return take;
}
