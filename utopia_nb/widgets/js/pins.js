// On the Maps tab, a click chooses where the next pin goes, and a pin is dragged or moved by keys.

import { features } from "./view.js";

const MOVABLE_PIN = "[data-pinning] [data-pin]";
/** How far a press may stray, in pixels, and still be a click. */
const PIN_SLACK = 5;
/** @type {Record<string, number[]>} */
const PIN_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} percent */
const onMap = (percent) => Math.round(Math.min(100, Math.max(0, percent)) * 10) / 10;

/**
 * How far across and down the map a pointer is, in percent.
 * @param {HTMLElement} inFrame
 * @param {MouseEvent} event
 */
function pointOnMap(inFrame, { clientX, clientY }) {
  const { x, y, width, height } = (inFrame.parentElement ?? inFrame).getBoundingClientRect();
  return [onMap((100 * (clientX - x)) / width), onMap((100 * (clientY - y)) / height)];
}

features.push((view) => {
  /** @type {{pin: HTMLElement, from: PointerEvent, moved: boolean} | undefined} */
  let press;
  /** @type {Map<HTMLElement, number[]>} Where pins are that the kernel has yet to hear of. */
  const moving = new Map();

  /**
   * @param {HTMLElement} pin
   * @param {number[]} at
   */
  function draw(pin, at) {
    moving.set(pin, at);
    pin.style.cssText = `--x: ${at[0]}; --y: ${at[1]}`;
  }

  /** @param {HTMLElement} pin */
  function settle(pin) {
    const at = moving.get(pin);
    const picture = pin.closest("[data-picture]")?.getAttribute("data-picture");
    if (!at) return;
    view.send({ do: "move_pin", picture, place: pin.dataset.pin, at }, () => {
      if (moving.get(pin) === at) moving.delete(pin);
    });
  }
  view.when.painted.push(() => {
    for (const [pin, at] of moving) draw(pin, at);
  });

  view.on("click", "[data-pinning] [data-image]", async (image, event) => {
    await view.send({ do: "show", ui: { "pictures.spot": pointOnMap(image, event) } });
    view.all("[data-form=pin] input")[0]?.focus();
  });

  view.on("pointerdown", MOVABLE_PIN, (pin, from) => {
    press = { pin, from, moved: false };
    pin.setPointerCapture(from.pointerId);
  });
  view.on("pointermove", MOVABLE_PIN, (pin, event) => {
    if (!press || press.pin !== pin || !pin.hasPointerCapture(event.pointerId)) return;
    const { clientX, clientY } = press.from;
    press.moved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > PIN_SLACK;
    if (press.moved) draw(pin, pointOnMap(pin, event));
  });
  view.on("lostpointercapture", MOVABLE_PIN, (pin) => press?.moved && settle(pin));
  // The click that ends a drag must not open the place.
  view.root.addEventListener(
    "click",
    (event) => {
      if (press?.moved && event.detail && press.pin === event.target) event.stopPropagation();
      press = undefined;
    },
    true,
  );

  view.on("keydown", MOVABLE_PIN, (pin, event) => {
    const step = PIN_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const at = ["--x", "--y"].map((axis) => Number(pin.style.getPropertyValue(axis)));
    draw(
      pin,
      at.map((now, axis) => onMap(now + step[axis] * (event.shiftKey ? 5 : 1))),
    );
  });
  view.on("keyup", MOVABLE_PIN, (pin, event) => PIN_STEPS[event.key] && settle(pin));
});
