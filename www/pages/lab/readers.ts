// Opening a file, and pasting one. The bindings get its bytes as they are.
import type { Question, ReadOptions } from "#bindings/lab-readers.js";
import { chooseFile } from "../../shared/dialog";
import { byId, onClick, part, setText } from "../../shared/dom";
import { byteSize } from "../../shared/numbers";
import { action, type Control } from "./fields";
import { faultOf, notify } from "./notice";
import { ask } from "./question";
import type { DocumentTask, Reader } from "./topic";

const MOST_BYTES = 50_000_000;

/** Gives whether the document was taken, and tells `onFault` what is wrong with it. */
type Open = (task: DocumentTask<object>, onFault: (error: unknown) => void) => Promise<boolean>;

/** Giving the columns roles answers no other question, so it is only offered for that one. */
function withColumnsInDoubt(question: Question, { students, exams }: ReadOptions): Question {
  const isAboutColumns = question.choices.some(
    ({ options }) => options.students !== students || options.exams !== exams,
  );
  return isAboutColumns ? question : { ...question, columns: [] };
}

/** Reads until nothing is in doubt, and gives nothing if a question is cancelled. */
export const readAsking =
  <Doc>(reader: Reader<Doc>, bytes: Uint8Array, first: ReadOptions = {}): DocumentTask<Doc> =>
  async (queue, signal) => {
    for (let options: ReadOptions | undefined = first; options; ) {
      const reading = await reader({ bytes, options }, queue, signal);
      if ("doc" in reading) return reading;
      const answer = await ask(withColumnsInDoubt(reading.question, options), signal);
      options = answer && { ...options, ...answer };
    }
    return undefined;
  };

const fromBlob =
  (reader: Reader<object>, blob: Blob, fileName = ""): DocumentTask<object> =>
  async (queue, signal) => {
    if (blob.size > MOST_BYTES) throw new Error(`the limit is ${byteSize(MOST_BYTES)}`);
    const made = await readAsking(reader, new Uint8Array(await blob.arrayBuffer()))(queue, signal);
    return made && { ...made, fileName };
  };

/** Gives the function that makes the two buttons for a kind of text. */
export function mountReaders() {
  const dialog = byId("paste", HTMLDialogElement);
  const field = byId("paste-text", HTMLTextAreaElement);
  let pasting: { reader: Reader<object>; open: Open } | undefined;
  onClick(part("paste-cancel"), () => dialog.close());
  const read = async (blob: Blob, fileName?: string) => {
    const onFault = (error: unknown) => setText(part("paste-error"), faultOf(error));
    setText(part("paste-error"), "");
    if (await pasting?.open(fromBlob(pasting.reader, blob, fileName), onFault)) dialog.close();
  };
  onClick(part("paste-read"), () => read(new Blob([field.value])));
  dialog.addEventListener("dragover", (event) => event.preventDefault());
  dialog.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    read(file, file.name);
  });
  return (noun: string, kind: string, reader: Reader<object>, open: Open): Control[] => {
    const openFile = (file: File) =>
      open(fromBlob(reader, file, file.name), (error) =>
        notify(`${file.name} was not opened. ${faultOf(error)}`, true),
      );
    const paste = () => {
      if (pasting?.reader !== reader) field.value = "";
      pasting = { reader, open };
      setText(part("paste-label"), kind);
      setText(part("paste-error"), "");
      dialog.showModal();
    };
    return [action(`Open ${noun}…`, () => chooseFile(openFile)), action(`Paste ${noun}…`, paste)];
  };
}
