// Make part of the page match new HTML in place, so that focus, the caret and open sections are not disturbed.

export function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    let here = old.childNodes[index];
    const twin = node.id && [...old.children].find((each) => each.id === node.id);
    while (twin && here && here !== twin) {
      here.remove();
      here = old.childNodes[index];
    }
    if (!here || here.nodeName !== node.nodeName || here.id !== node.id) old.insertBefore(node, here ?? null);
    else if (node.nodeType === Node.ELEMENT_NODE) update(here, node);
    else if (here.data !== node.data) here.data = node.data;
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

function update(old, fresh) {
  if (fresh.hasAttribute("data-keep")) return;
  const { value, checked } = fresh;
  const looking = old.lookingFrom || (old.matches("select:not([name])") && old.value) ? old.value : null; // not yet chosen
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, fresh);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = checked;
  else if (old.matches("select")) old.value = [...old.options].some((each) => each.value === looking) ? looking : value;
  else if (old.matches("input:not([type=file]), textarea") && old !== document.activeElement) old.value = value;
}
