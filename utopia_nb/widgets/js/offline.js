// Says when the kernel does not answer, and then offers the browser's copy as a download.

import { backupOf } from "./backup.js";
import { heldCopies } from "./copy_store.js";
import { offerFile } from "./download.js";
import { transmit } from "./intent_queue.js";
import { features } from "./view.js";

const TROUBLES = {
  stalled: "Waiting for the kernel.",
  away: "The connection to the server is lost.",
  stopped: "The kernel has stopped, so nothing can be played.",
};

features.push((view) => {
  const { root } = view;
  /** @type {keyof typeof TROUBLES | ""} */
  let trouble = "";
  /** @type {HTMLElement | undefined} */
  let banner;

  /**
   * @param {string} tag
   * @param {string} textContent
   * @param {() => unknown} [onclick]
   */
  const element = (tag, textContent, onclick) =>
    Object.assign(document.createElement(tag), { textContent, onclick });

  /** @param {string} words */
  function report(words) {
    banner?.querySelector("small")?.replaceChildren(words);
  }

  async function download() {
    const campaign = view.screen.store?.split("/")[0];
    const all = (await heldCopies().catch(() => [])).sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
    const copy =
      all.find((each) => each.key === view.copy?.key) ??
      all.find((each) => each.campaign === campaign && each.place === view.screen.place);
    if (!copy) return report("This browser holds no copy of this campaign.");
    const unsaved = [
      ...Object.values(view.recall("unsaved") ?? {}).map((draft) => draft.text),
      ...Object.values(view.recall("fields") ?? {}),
    ];
    const [name, text] = await backupOf(
      copy,
      unsaved.filter((words) => words?.trim?.()),
    );
    offerFile(name, text);
    report(`Downloaded ${name}. It holds everything, private words too, so keep it to yourself.`);
  }

  const startAgain = () =>
    globalThis.utopiaLab
      ?.replaceKernel(root)
      .catch(() => report("The server does not answer. Download the copy before you leave."));

  /** @param {keyof typeof TROUBLES | ""} now */
  function show(now) {
    if (now === trouble || trouble === "stopped") return;
    trouble = now;
    root.classList.toggle("un-no-kernel", now === "away" || now === "stopped");
    banner?.remove();
    // A banner on every past chapter would push the page about.
    if (view.isFocus || !view.isPast || root.contains(document.activeElement)) announce();
  }

  function announce() {
    const now = trouble;
    if (!now || banner?.isConnected) return;
    const words = element("span", " What you type is kept in this browser.");
    // Focus hides the notebook, so its player need not know what a kernel is.
    words.prepend(element("b", TROUBLES[now].replace("kernel", view.isFocus ? "game" : "kernel")));
    banner = element("div", "");
    banner.className = "un-offline";
    banner.role = "alert";
    banner.append(words);
    if (now === "stopped") banner.append(element("button", "Start it again", startAgain));
    if (view.screen.place)
      banner.append(element("button", "Download this browser’s copy", download));
    banner.append(element("small", ""));
    if (view.screen.place) report("The copy holds everything, private words too.");
    root.before(banner);
  }

  root.addEventListener("utopia-kernel", (event) => {
    const now = /** @type {CustomEvent} */ (event).detail;
    show(now === "back" ? "" : now);
    // A reply may have been lost on the way.
    if (now === "back" && !trouble && "sending" in root.dataset) {
      transmit(view.intents.model, { do: "send_frame" });
    }
  });
  root.addEventListener("click", announce, { capture: true });
  view.intents.onStall = () => trouble || show("stalled");
  view.onReply.push(() => show(""));
  view.when.closed.push(() => banner?.remove());

  /** @param {Event} event */
  function downloadInstead(event) {
    const button = /** @type {Element} */ (event.target).closest("[data-do]");
    if (!trouble || JSON.parse(button?.getAttribute("data-do") ?? "{}").kind !== "backup") return;
    event.stopPropagation();
    download();
  }
  root.addEventListener("click", downloadInstead, { capture: true });
});
