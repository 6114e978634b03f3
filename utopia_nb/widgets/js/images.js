// A frame names its images, and holds none of their bytes. Each [data-image] is asked for once a
// page, when it comes near the screen, and is shown in a shadow root, which a repaint leaves alone.

import { bytesOf } from "./base64.js";
import { features } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {{id: string, small: boolean, done: (address: string) => void}} Wish */

const MOST_ASKED = 200;
const IMAGE_STYLE = "display:block;width:100%;height:100%;object-fit:var(--fit,cover)";
const IMAGE_REFUSED = "The save holds no plain picture here.";

/** @type {Map<string, string>} Blob addresses. An image's id is a digest of its bytes. */
const imageAddresses = new Map();
/** @type {WeakMap<View, Map<string, Promise<string>>>} */
const imagesAsked = new WeakMap();
/** @type {WeakMap<View, Wish[]>} */
const imageWishes = new WeakMap();

/**
 * A thumbnail has no digest of its own, so one campaign's is never shown in another.
 * @param {View} view
 * @param {string} id
 * @param {boolean} small
 */
const imageKey = (view, id, small) => (small ? `${view.screen.place}/${id}` : id);

/** @param {string} data A `data:` address. */
function blobAddress(data) {
  const [, type, text] = data.split(/:|;base64,/);
  return URL.createObjectURL(new Blob([bytesOf(text)], { type }));
}

/**
 * One message at a time, so that a click waits for no more than one.
 * @param {View} view
 * @param {Wish[]} wishes
 */
async function askForImages(view, wishes) {
  await Promise.resolve(); // Those that one repaint needs go together.
  while (wishes.length) {
    const wanted = wishes.slice(0, MOST_ASKED).map(({ id, small }) => [id, small]);
    const { addresses = [""] } = await view.post(() => ({ do: "send_images", wanted }));
    for (const data of addresses) wishes.shift()?.done(data && blobAddress(data));
  }
}

/**
 * An image's address, if it has come.
 * @param {View} view
 * @param {string} id
 * @param {boolean} small
 */
export const knownImage = (view, id, small) => imageAddresses.get(imageKey(view, id, small));

/**
 * An image's address, or "" if the kernel refuses it.
 * @param {View} view
 * @param {string} id
 * @param {boolean} small Whether its thumbnail will do.
 */
export async function imageAddress(view, id, small) {
  const key = imageKey(view, id, small);
  const asked = imagesAsked.get(view) ?? new Map();
  const wishes = imageWishes.get(view) ?? [];
  imagesAsked.set(view, asked);
  imageWishes.set(view, wishes);
  if (!imageAddresses.has(key) && !asked.has(key)) {
    asked.set(key, new Promise((done) => wishes.push({ id, small, done })));
    if (wishes.length === 1) askForImages(view, wishes);
  }
  const address = imageAddresses.get(key) ?? (await asked.get(key));
  if (address) imageAddresses.set(key, address);
  return address;
}

features.push((view) => {
  /** @type {WeakSet<Element>} */
  let watched = new WeakSet();

  /** @param {HTMLElement} frame */
  async function fill(frame) {
    const address = await imageAddress(
      view,
      frame.dataset.image ?? "",
      "thumbnail" in frame.dataset,
    );
    const image = Object.assign(new Image(), { alt: "", draggable: false, decoding: "async" });
    const shadow = frame.shadowRoot ?? frame.attachShadow({ mode: "open" });
    image.style.cssText = IMAGE_STYLE;
    image.onerror = () => shadow.replaceChildren(IMAGE_REFUSED);
    if (address) image.src = address;
    shadow.replaceChildren(address ? image : IMAGE_REFUSED);
  }

  const nearby = new IntersectionObserver(
    (changes) => {
      for (const { target } of changes.filter((each) => each.isIntersecting)) {
        nearby.unobserve(target);
        fill(/** @type {HTMLElement} */ (target));
      }
    },
    /** @type {IntersectionObserverInit} */ ({ rootMargin: "400px", scrollMargin: "400px" }),
  );

  view.when.painted.push(() => {
    // Adding a picture again mends one that was damaged.
    if (imagesAsked.get(view)?.delete(view.frame.reply?.image)) watched = new WeakSet();
    for (const frame of view.all("[data-image]").filter((each) => !watched.has(each))) {
      watched.add(frame);
      if (knownImage(view, frame.dataset.image ?? "", "thumbnail" in frame.dataset)) fill(frame);
      else nearby.observe(frame);
    }
  });
  view.when.closed.push(() => nearby.disconnect());
});
