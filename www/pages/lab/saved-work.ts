// The list of a problem's other drafts, from this tab and from others, and word of what is not kept.
import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { part, setText, whenChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import { notify, notifyFailure, offerUndo } from "./notice";
import type { Session } from "./session";
import type { Drafts, Listing } from "./storage/drafts";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const DOUBLE_TAP_MS = 500;

const titleOf = ({ fileName, description }: Listing) =>
  fileName ? `${fileName}: ${description}` : description;

export function mountSavedWork(session: Session, drafts: Drafts) {
  let changedAt = -Infinity;

  async function open({ id, name }: Listing): Promise<void> {
    const draft = await drafts.read(id);
    if (!draft) notify("That work is no longer stored.", true);
    else if (name === session.work.name) session.openDraft(draft);
  }

  async function remove(listing: Listing): Promise<void> {
    const { id, name } = listing;
    const draft = await drafts.read(id);
    await drafts.remove(id);
    if (!draft) return;
    offerUndo(`“${titleOf(listing)}” is removed.`, async () => {
      const isStored = await drafts.write(name, id, draft);
      notify(isStored ? "" : "The browser will not store it again.", true);
      refresh();
    });
  }

  function itemOf(listing: Listing) {
    const action = (label: string, act: (listing: Listing) => Promise<void>) => {
      const once = () => {
        // The rows move up, and a second tap would land on the next one.
        if (performance.now() - changedAt < DOUBLE_TAP_MS) return;
        changedAt = performance.now();
        act(listing).then(refresh, notifyFailure);
      };
      return button(label, once, { label: `${label} ${titleOf(listing)}` });
    };
    return html`<li class="row">
      <p><bdi>${titleOf(listing)}</bdi><span class="quiet">${dates.format(listing.changedAt)}</span></p>
      ${action("Open", open)}${action("Remove", remove)}
    </li>`;
  }

  async function refresh(): Promise<void> {
    const all = await drafts.list(session.work.name);
    const { id, changedAt } = session.page.draft;
    const others = all.filter((one) => one.id !== id || one.changedAt > changedAt);
    part("saved").hidden = !others.length;
    setText(part("saved-title"), `Saved work (${others.length})`);
    render(
      repeat(others, ({ id }) => id, itemOf),
      part("saved-list"),
    );
  }

  addEventListener("focus", refresh);
  addEventListener("storage", refresh);
  part("saved").addEventListener("toggle", refresh);
  const follow = whenChanged(({ work }: Session) => work.name, refresh);
  return {
    render: () => follow(session),
    onStored(unsaved: string[]) {
      const warnings = unsaved.map((what) => `${what} could not be saved.`);
      const cause = "The browser's storage is full or blocked, so a reload would lose that.";
      const text = unsaved.length ? [...warnings, cause].join(" ") : "";
      if (text && text !== part("unsaved").textContent) notify(text, true);
      setText(part("unsaved"), text);
      refresh();
    },
  };
}
