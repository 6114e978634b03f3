// Brings the page in line with new HTML, keeping focus, scroll and whatever is being typed.

/** @typedef {(field: HTMLElement) => boolean} IsBusy */

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? node.getAttribute("data-key") : null;
}

/**
 * @param {Element} parent
 * @param {ParentNode} wanted
 * @param {IsBusy} isBusy Whether a field holds something that the kernel has not seen yet.
 */
export function morph(parent, wanted, isBusy) {
  const keys = new Set([...wanted.children].map(keyOf));
  /** @type {Map<string, ChildNode>} */
  const keyed = new Map();
  for (const child of [...parent.children]) {
    const key = keyOf(child);
    if (key !== null && keys.has(key)) keyed.set(key, child);
    else if (key !== null) child.remove();
  }

  let here = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    const key = keyOf(node);
    const same = key === null ? (here && keyOf(here) === null ? here : null) : keyed.get(key);
    if (key !== null) keyed.delete(key);
    if (!same || same.nodeName !== node.nodeName) {
      parent.insertBefore(node, here);
      continue;
    }
    // Moving a node would take its focus away, so drop what stands before it instead.
    while (here && here !== same) {
      const skipped = here;
      here = here.nextSibling;
      skipped.remove();
    }
    if (here === same) here = same.nextSibling;
    else parent.append(same);
    if (same instanceof HTMLElement && node instanceof HTMLElement) update(same, node, isBusy);
    else if (!same.isEqualNode(node)) same.replaceWith(node);
  }
  while (here) {
    const spare = here;
    here = here.nextSibling;
    spare.remove();
  }
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} wanted
 * @param {IsBusy} isBusy
 */
function update(element, wanted, isBusy) {
  const isField = element.matches("input, select, textarea");
  if (element.isEqualNode(wanted) && !isField && !element.querySelector("[name], [data-entry]")) {
    return;
  }
  if (isField && isBusy(element)) return;
  const untracked =
    isField && !element.closest("[data-form], [data-edit], [data-entry], [data-ui]");

  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  for (const name of element.getAttributeNames()) {
    const local = ["open", "list", "data-lm-suppress-shortcuts"].includes(name);
    if (!local && !wanted.hasAttribute(name)) element.removeAttribute(name);
  }

  if (element instanceof HTMLSelectElement && wanted instanceof HTMLSelectElement) {
    const value = untracked ? element.value : wanted.value;
    if (element.innerHTML !== wanted.innerHTML) element.replaceChildren(...wanted.childNodes);
    if ([...element.options].some((option) => option.value === value)) element.value = value;
  } else if (isField) {
    const [field, model] = /** @type {HTMLInputElement[]} */ ([element, wanted]);
    if (untracked) return;
    if (field.value !== model.value) field.value = model.value;
    if (field.checked !== model.checked) field.checked = model.checked;
  } else if (!element.hasAttribute("data-own")) {
    morph(element, wanted, isBusy);
  }
}
