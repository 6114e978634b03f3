// The pane beside the story: links open it, and it takes the caret only to have something typed.

import { placeBeside } from "./mentions.js";
import { COMPOSER, features } from "./view.js";

const HOVER_MS = 300;
const LINKS = "a:is([data-person], [data-page], [data-chapter], [data-missing])";
const TYPED_IN_PANE = ".un-pane :is(.un-search > input, .un-page-text)";

/**
 * The place in the pane that a mention or a link leads to.
 * @param {HTMLElement} link
 */
function placeOf({ dataset }) {
  const kind = ["person", "page", "chapter", "missing"].find((each) => each in dataset) ?? "";
  return `${kind}:${dataset[kind]}`;
}

/**
 * Scrolls the pane to the heading that a link such as `[[Page#Heading]]` names, if it has one.
 * @param {HTMLElement | undefined} body
 * @param {string | undefined} section
 */
function scrollToSection(body, section) {
  if (!body || !section) return;
  const { compare } = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });
  const headings = [...body.querySelectorAll(".un-prose :is(h1, h2, h3, h4, h5, h6)")];
  const heading = headings.find((each) => !compare(each.textContent ?? "", section));
  if (!heading) return;
  body.scrollTop += heading.getBoundingClientRect().top - body.getBoundingClientRect().top;
}

features.push((view) => {
  /** @type {HTMLElement | null} What had the focus before the pane did. */
  let outside = null;
  /** @type {Map<string, number>} How far each place was scrolled, for Back. */
  const scrolled = new Map();
  /** @type {Element | undefined} */
  let body;
  /** @type {Element | undefined} */
  let box;
  let [byKeyboard, wentBack, wasInside] = [false, false, false];
  /** Whether the player has asked for what comes next. After a reload, nothing takes the focus. */
  let asked = false;

  const OPENERS = `${LINKS}, [data-do*='"pane.at"']`;
  view.on("mousedown", OPENERS, (_, event) => {
    if (document.activeElement?.matches(".un-compose")) event.preventDefault();
  });
  view.on("click", `${OPENERS}, .un-pane :is(button, summary)`, (button, event) => {
    [asked, byKeyboard] = [true, event.detail === 0];
    if (body) scrolled.set(body.getAttribute("data-key") ?? "", body.scrollTop);
    wentBack = button.matches('[data-key="back"]');
    wasInside = Boolean(document.activeElement?.closest(".un-pane"));
  });
  view.on("click", LINKS, async (link, event) => {
    event.preventDefault();
    event.stopPropagation(); // JupyterLab would follow the address.
    const { section } = link.dataset;
    await view.send({ do: "show", ui: { "pane.at": placeOf(link) } });
    scrollToSection(view.all(".un-pane-body")[0], section);
  });
  view.on("focusin", "*", (target) => {
    if (!asked && target !== view.root && !target.closest(".un-pane")) outside = target;
  });
  view.on("keydown", ".un-pane", (pane, event) => {
    if (event.key !== "Escape" || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    pane.querySelector("[data-closes-pane]").click();
  });

  /** @param {HTMLElement} now */
  function arrive(now) {
    const found = ["[data-found] mark", ".un-found-block mark", "[data-found]", ".un-found-block"];
    const target = [...found, ".un-prose mark, li > mark"].map((each) => now.querySelector(each));
    const top = target.find(Boolean)?.getBoundingClientRect().top;
    const left = wentBack ? scrolled.get(now.dataset.key ?? "") : undefined;
    const middle = now.getBoundingClientRect().top + now.clientHeight / 3;
    now.scrollTop = left ?? (top === undefined ? 0 : top - middle);
    // Search reads the notebook's Markdown cells from its file.
    if (!asked || now.dataset.key !== "place:search") return;
    globalThis.utopiaLab?.save(view.root).catch(() => {}); // JupyterLab says why itself.
  }

  view.when.painted.push(() => {
    const [[now], [field]] = [view.all(".un-pane-body"), view.all(TYPED_IN_PANE)];
    if (now === body && field === box) return;
    if (now && now !== body) arrive(now);
    if (asked && field && field !== box) {
      field.focus({ preventScroll: true });
      if (field instanceof HTMLInputElement) field.select();
      else if (field instanceof HTMLTextAreaElement) {
        const unanswered = field.value.indexOf("?\n\n\n");
        field.selectionStart = unanswered < 0 ? field.value.length : unanswered + 2;
      }
    } else if (asked && now && (byKeyboard || wasInside)) now.focus({ preventScroll: true });
    else if (asked && !now && wasInside) {
      const back = outside?.isConnected ? outside : view.all(COMPOSER)[0];
      back?.focus({ preventScroll: true });
    }
    [body, box, asked] = [now, field, false];
  });
});

// A mention or a link shows its card while the pointer or the focus rests on it.
features.push((view) => {
  const card = document.createElement("div");
  card.id = `un-preview-${Math.random().toString(36).slice(2)}`;
  Object.assign(card, { className: "un-live un-preview", popover: "manual", role: "tooltip" });
  /** @type {HTMLElement | null} */
  let over = null;
  let timer = 0;

  function hide() {
    clearTimeout(timer);
    over?.removeAttribute("aria-describedby");
    over = null;
    card.remove();
  }

  /** @param {HTMLElement} link */
  async function show(link) {
    const ask = () => (over === link ? { do: "preview", at: placeOf(link) } : null);
    const { preview } = (await view.post(ask)) ?? {};
    if (over !== link || !preview) return;
    card.innerHTML = preview;
    view.root.before(card);
    card.showPopover();
    placeBeside(card, link.getBoundingClientRect());
    link.setAttribute("aria-describedby", card.id);
  }

  /** @param {HTMLElement} link */
  function rest(link) {
    if (over === link) return clearTimeout(card.isConnected ? timer : 0);
    hide();
    over = link;
    timer = setTimeout(() => show(link), HOVER_MS);
  }

  /** The pointer has a moment to move on to the card. */
  function leave() {
    if (!card.isConnected) return hide();
    clearTimeout(timer);
    timer = setTimeout(hide, HOVER_MS);
  }

  view.on("pointerover", LINKS, (link, event) => event.pointerType === "touch" || rest(link));
  view.on("focusin", LINKS, (link) => link.matches(":focus-visible") && rest(link));
  view.on("pointerout", LINKS, leave);
  view.on("focusout", LINKS, hide);
  card.addEventListener("pointerenter", () => clearTimeout(timer));
  card.addEventListener("pointerleave", leave);
  view.root.addEventListener("click", hide, true);
  view.root.addEventListener("wheel", hide, { passive: true });
  view.root.addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Escape" && card.isConnected) event.preventDefault();
      hide();
    },
    true,
  );
  view.when.closed.push(hide);
});
