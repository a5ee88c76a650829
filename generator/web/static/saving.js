// Saving the draft. Each edit is first noted in the browser, so that a reload or a stopped server cannot lose it.

import { ask } from "./jobs.js";

const NOTED = "unsaved-";
const RETRY = 2000;
const put = (body) => ask("/drafts", { method: "PUT", body, keepalive: body.length < 15000 });

// Send what earlier pages left unsaved. Gives each one that the server took.
export async function saveLeftovers() {
  const saved = [];
  for (const name of Object.keys(localStorage).filter((name) => name.startsWith(NOTED))) {
    const body = localStorage.getItem(name);
    const { id } = body ? await put(body) : {};
    if (!id) continue;
    if (localStorage.getItem(name) === body) localStorage.removeItem(name);
    saved.push({ ...JSON.parse(body), savedAs: id });
  }
  return saved;
}

export const hasLeftovers = () => Object.keys(localStorage).some((name) => name.startsWith(NOTED));

export class Saver {
  // `report` is given words for how things stand, and whether they are bad news.
  constructor({ id, page, revision }, report) {
    this.draft = { id, page, base: revision, tab: crypto.randomUUID(), count: 0 };
    this.exists = Boolean(revision);
    this.report = report;
  }

  save(form) {
    this.exists = true;
    this.draft.count += 1;
    this.waiting = JSON.stringify({ ...this.draft, form });
    try {
      localStorage.setItem(NOTED + this.draft.tab, this.waiting);
    } catch {
      // The browser's store is full. The server's copy still counts.
    }
    if (!this.sending) this.send();
  }

  async send() {
    this.sending = true;
    while (this.waiting) {
      const body = this.waiting;
      const { id, failure } = await put(body);
      if (failure) {
        this.report(`Not saved yet. ${failure}`, true);
        await new Promise((resolve) => setTimeout(resolve, RETRY));
        continue;
      }
      this.isCopy ||= id !== this.draft.id;
      this.draft.id = id;
      if (this.waiting !== body) continue;
      this.waiting = null;
      localStorage.removeItem(NOTED + this.draft.tab);
      this.report(this.isCopy ? "Saved as a copy, since another tab changed this draft." : "Draft saved.", false);
    }
    this.sending = false;
  }
}
