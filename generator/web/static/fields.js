// What the user has chosen, by name. It is the truth: the controls only show it, and a field that has no control stays.

const MOST_UNDOS = 30;
const MOST_UNDO_LETTERS = 800_000; // well inside what a draft may hold
const words = (text) => (text ?? "").split(" ").filter(Boolean);
const same = (one, other) => JSON.stringify(one ?? []) === JSON.stringify(other ?? []);

export class Fields {
  constructor(form) {
    this.adopt(form);
  }

  adopt(form) {
    this.all = new Map(Object.entries(form));
  }

  toJSON() {
    return Object.fromEntries(this.all);
  }

  // Without the names that start with any of `left`.
  query(left = []) {
    const kept = [...this.all].filter(([name]) => !left.some((start) => name.startsWith(start)));
    return new URLSearchParams(kept.flatMap(([name, values]) => values.map((value) => [name, value])));
  }

  get(name) {
    return this.all.get(name) ?? [];
  }

  set(name, ...values) {
    if (values.length) this.all.set(name, values);
    else this.all.delete(name);
  }

  toggle(name, values, on) {
    const given = new Set(values);
    this.set(name, ...this.get(name).filter((value) => !given.has(value)), ...(on ? values : []));
  }

  // A control's data-resets lists the starts of the names that it makes meaningless.
  reset({ resets, spare }) {
    for (const name of [...this.all.keys()]) {
      if (words(resets).some((start) => name.startsWith(start)) && !words(spare).includes(name)) this.set(name);
    }
  }

  // Make a change that can be taken back. Only the fields that it touched return, so later typing stays.
  // With `whole`, the server will go on to change others, so all return.
  undoably(label, whole, change) {
    const before = new Map(this.all);
    change();
    const names = [...new Set([...before.keys(), ...this.all.keys()])].filter((name) => name !== "undo");
    const touched = names.filter((name) => whole || !same(before.get(name), this.all.get(name)));
    const step = { label, whole, fields: touched.map((name) => [name, before.get(name) ?? [], whole ? [] : this.get(name)]) };
    this.steps = [...this.steps, step].slice(-MOST_UNDOS);
  }

  get steps() {
    try {
      return this.get("undo").map((text) => JSON.parse(text));
    } catch {
      return [];
    }
  }

  set steps(steps) {
    const texts = steps.map((step) => JSON.stringify(step));
    while (texts.length > 1 && texts.join("").length > MOST_UNDO_LETTERS) texts.shift();
    this.set("undo", ...texts);
  }

  get lastStep() {
    return this.steps.at(-1);
  }

  // Those fields stay as they are, whatever is undone.
  keepThroughUndo(...names) {
    const now = names.map((name) => [name, this.get(name), []]);
    this.steps = this.steps.map((step) => (step.whole ? { ...step, fields: [...step.fields.filter(([own]) => !names.includes(own)), ...now] } : step));
  }

  undo() {
    const { whole, fields } = this.lastStep;
    const earlier = this.get("undo").slice(0, -1);
    if (whole) this.all.clear();
    for (const [name, before, after] of fields) {
      // A list that lost an item gets it back, and keeps those that it has gained since.
      const isRemoval = after.length && after.every((value) => before.includes(value));
      this.set(name, ...before, ...(isRemoval ? this.get(name).filter((value) => !before.includes(value)) : []));
    }
    this.set("undo", ...earlier);
  }
}
