// All that travels with each widget. The rest of the code comes once, in a model that they share.

export default {
  /** @param {{model: any, el: HTMLElement}} context */
  async render({ model, el }) {
    const bundle = await model.widget_manager.get_model(model.get("bundle"));
    bundle.imported ??= import(
      URL.createObjectURL(new Blob([bundle.get("script")], { type: "text/javascript" }))
    );
    return (await bundle.imported).default.render({ model, el });
  },
};
