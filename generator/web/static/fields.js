// What the user has chosen, by name. It is the truth: the controls only show it, and a field that has no control stays.

const MOST_UNDOS = 30;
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
  // With `whole`, the server will go on to change others: all return, so it is offered only until the next edit.
  undoably(label, whole, change) {
    const before = new Map(this.all);
    change();
    const names = [...new Set([...before.keys(), ...this.all.keys()])].filter((name) => name !== "undo");
    const touched = names.filter((name) => whole || !same(before.get(name), this.all.get(name)));
    const step = { label, whole, fields: touched.map((name) => [name, before.get(name) ?? [], whole ? [] : this.get(name)]) };
    this.set("undo", ...this.get("undo").slice(1 - MOST_UNDOS), JSON.stringify(step));
  }

  get lastStep() {
    try {
      return JSON.parse(this.get("undo").at(-1));
    } catch {
      return null;
    }
  }

  forgetWholeStep() {
    if (this.lastStep?.whole) this.set("undo", ...this.get("undo").slice(0, -1));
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
