// All that travels with each widget. The rest of the code comes once, in a model that they share,
// and so do the frames.

export default {
  /** @param {{model: any, el: HTMLElement}} context */
  async render({ model, el }) {
    const bundle = await model.widget_manager.get_model(model.get("bundle"));
    if (!bundle.frames) {
      bundle.frames = new Map();
      bundle.on("msg:custom", (/** @type {any} */ { address, frame }) => {
        if (frame.html) bundle.frames.set(address, frame);
        else if (frame.parts) bundle.frames.delete(address); // A new view needs a whole frame.
        bundle.trigger(address, frame);
      });
      bundle.imported = import(
        URL.createObjectURL(new Blob([bundle.get("script")], { type: "text/javascript" }))
      );
    }
    return (await bundle.imported).default.render({ model, el, bundle });
  },
};
