// Edits the title, the author and the rules text. Each key is kept at once, so closing loses nothing.
import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { addDialog } from "../../shared/dialog";
import { inputValue } from "../../shared/templates";
import { setCaption } from "../../state/editing";
import type { Caption } from "../../state/state";
import { CAPTION_LENGTHS } from "../../state/storage/link";
import type { Store } from "../../state/store";

/** Gives the function that opens it. */
export function createDialog(store: Store): () => void {
  const dialog = addDialog("caption");
  let first = store.state.doc;
  const edit = (part: keyof Caption) => (event: Event) =>
    store.update(setCaption({ [part]: inputValue(event).trim() || undefined }, first));
  const line = (label: string, part: keyof Caption) => html`<label class="field">${label}
    <input type="text" dir="auto" maxlength=${CAPTION_LENGTHS[part]}
      .value=${live(store.state.doc[part] ?? "")} @input=${edit(part)}>
  </label>`;
  return () => {
    first = store.state.doc;
    const content = html`<h2 id="caption-heading">Title, author and rules text</h2>
      <form method="dialog">
        ${line("Title", "title")}${line("Author", "author")}
        <label class="field">Rules text
          <textarea rows="5" dir="auto" maxlength=${CAPTION_LENGTHS.description}
            .value=${live(store.state.doc.description ?? "")} @input=${edit("description")}></textarea>
        </label>
        <p class="quiet small">They go into the file, the link and the print. The solver does not read the text: set its rules under Rules.</p>
        <div class="row"><button class="primary">Done</button></div>
      </form>`;
    render(content, dialog);
    dialog.showModal();
  };
}
