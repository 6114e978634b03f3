// Brings the page in line with new HTML, keeping focus, scroll and whatever is being typed.

/** @typedef {(field: Element) => boolean} IsBusy */
/** @typedef {{isBusy: IsBusy, story: Element | null}} Job `story` is among the wanted nodes. */

const FIELDS = "input, select, textarea";
const LOCAL_ATTRIBUTES = new Set(["open", "list", "data-lm-suppress-shortcuts"]);

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? node.getAttribute("data-key") : null;
}

/**
 * Whether the kernel knows a field's value. The others hold theirs until they are submitted.
 * @param {Element} field
 */
const isTracked = (field) => field.closest("[data-form], [data-edit], [data-entry], [data-ui]");

/**
 * @param {Element} root
 * @param {ParentNode} wanted It is left as it is.
 * @param {IsBusy} isBusy Whether a field holds something that the kernel has not seen yet.
 */
export function morph(root, wanted, isBusy) {
  const focused = document.activeElement;
  morphChildren(root, wanted, { isBusy, story: wanted.querySelector("[data-follow]") });
  // An element loses the focus when it changes places with its neighbours.
  const moved = focused !== document.activeElement && root.contains(focused);
  if (moved && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  for (const field of /** @type {NodeListOf<any>} */ (root.querySelectorAll(FIELDS))) {
    if (strays(field) && !isBusy(field) && isTracked(field)) reset(field);
  }
}

/**
 * Whether a field shows something else than its HTML says.
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
function strays(field) {
  if (field instanceof HTMLSelectElement) return field.selectedIndex !== defaultIndex(field);
  const toggle = field.type === "checkbox" || field.type === "radio";
  return toggle ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function reset(field) {
  if (field instanceof HTMLSelectElement) field.selectedIndex = defaultIndex(field);
  else if (field.checked !== field.defaultChecked) field.checked = field.defaultChecked;
  else field.value = field.defaultValue;
}

/** @param {HTMLSelectElement} select */
function defaultIndex(select) {
  return /** @type {HTMLOptionElement | null} */ (select.querySelector("[selected]"))?.index ?? 0;
}

/**
 * @param {Element} parent
 * @param {ParentNode} wanted
 * @param {Job} job
 */
function morphChildren(parent, wanted, job) {
  const keyed = survivors(parent, wanted);
  let here = parent.firstChild;
  for (let node = wanted.firstChild; node; node = node.nextSibling) {
    const key = keyOf(node);
    const same = key === null ? (here && keyOf(here) === null ? here : null) : keyed.get(key);
    keyed.delete(key);
    if (!same || same.nodeName !== node.nodeName) {
      parent.insertBefore(node.cloneNode(true), here);
      continue;
    }
    // Moving a node would take its focus away, so drop what stands before it instead,
    // unless that has the focus itself and is still wanted.
    const stays = here && keyed.has(keyOf(here)) && here.contains(document.activeElement);
    if (same.parentNode === parent && !stays) dropFrom(here, same);
    else parent.insertBefore(same, here);
    here = same.nextSibling;
    // Comparing a long story once for each element around it would take most of a repaint.
    if (!node.contains(job.story) && same.isEqualNode(node)) continue;
    if (same instanceof Element && node instanceof Element) update(same, node, job);
    else same.replaceWith(node.cloneNode(true));
  }
  dropFrom(here, null);
}

/**
 * Removes the children whose keys are no longer wanted, and gives the other keyed ones by key.
 * @param {Element} parent
 * @param {ParentNode} wanted
 */
function survivors(parent, wanted) {
  const keys = new Set(Array.from(wanted.children, keyOf));
  /** @type {Map<string | null, ChildNode>} */
  const keyed = new Map();
  for (const child of Array.from(parent.children)) {
    const key = keyOf(child);
    if (key !== null && keys.has(key)) keyed.set(key, child);
    else if (key !== null) child.remove();
  }
  return keyed;
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} until
 */
function dropFrom(first, until) {
  for (let node = first; node && node !== until; ) {
    const dropped = node;
    node = node.nextSibling;
    dropped.remove();
  }
}

/**
 * @param {Element} element
 * @param {Element} wanted
 * @param {Job} job
 */
function update(element, wanted, job) {
  if (element.matches(FIELDS) && job.isBusy(element)) return;
  for (const name of element.getAttributeNames()) {
    const isLocal = LOCAL_ATTRIBUTES.has(name) || (name === "style" && element.matches("textarea"));
    if (!wanted.hasAttribute(name) && !isLocal) element.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name) ?? "";
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (element.hasAttribute("data-own")) return;
  const picked = element instanceof HTMLSelectElement && !isTracked(element) && element.value;
  morphChildren(element, wanted, job);
  if (element instanceof HTMLSelectElement && picked !== false) {
    const index = [...element.options].findIndex((option) => option.value === picked);
    element.selectedIndex = index < 0 ? defaultIndex(element) : index;
  }
}
