// What each control does to the fields. docs/web.md lists the attributes.

const byId = (id) => document.getElementById(id);

export function edit(fields, control) {
  const { name, value, type, checked, dataset } = control;
  const locked = control.id && document.querySelector(`[data-lock="${CSS.escape(control.id)}"]`);
  fields.reset(dataset);
  if (dataset.lock) byId(dataset.lock).checked = value !== "";
  if (locked) fields.set(locked.name, ...(checked ? [locked.value] : []));
  else if (type === "checkbox") fields.toggle(name, [value], checked !== "inverted" in dataset);
  else fields.set(name, value);
  if (dataset.completes) {
    const fellows = [...control.closest("fieldset").querySelectorAll("[data-completes]")];
    fields.toggle(name, [dataset.completes], fellows.every((each) => each.checked));
  }
}

export function press(fields, button) {
  const { name, dataset } = button;
  const value = (button.value ?? "") + (dataset.from ? byId(dataset.from).value : "");
  const values = dataset.values ? JSON.parse(dataset.values) : [value];
  if (dataset.from && !byId(dataset.from).value) return;
  fields.reset(dataset);
  if (!name) return;
  if (dataset.step) fields.set(name, String(stepped(Number(fields.get(name)[0]) || 0, dataset)));
  else if ("adds" in dataset) fields.set(name, ...fields.get(name), ...values);
  else if ("removes" in dataset) fields.toggle(name, values, false);
  else fields.set(name, ...values);
}

// A button may tick many boxes. They change at once, so that the next click does what it seems to.
export function showTicks(form, fields) {
  const unticked = {};
  for (const box of form.querySelectorAll("[data-inverted]")) {
    box.checked = !(unticked[box.name] ??= new Set(fields.get(box.name))).has(box.value);
  }
}

function stepped(number, { step, wrap }) {
  const next = number + Number(step);
  return wrap ? ((next - 1 + Number(wrap)) % wrap) + 1 : Math.max(next, 0);
}

// On some systems each arrow key changes a closed menu. That is looking, not choosing: Enter or leaving it chooses.
export function waitForChoices(form, choose) {
  let isKey = false;
  const finish = (menu, keep) => {
    if (!menu.lookingFrom) return;
    const [before] = menu.lookingFrom;
    menu.lookingFrom = null;
    if (!keep) menu.value = before;
    else if (menu.value !== before) choose(menu);
  };
  form.addEventListener("keydown", ({ target, key }) => {
    if (!target.matches("select")) return;
    if (key === "Enter" || key === "Escape") return finish(target, key === "Enter");
    isKey = [target.value];
    setTimeout(() => (isKey = false));
  });
  form.addEventListener("focusout", ({ target }) => finish(target, true));
  return (control) => {
    if (control.matches("select")) control.lookingFrom = isKey ? (control.lookingFrom ?? isKey) : null;
    return Boolean(control.lookingFrom);
  };
}
