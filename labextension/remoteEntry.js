// The module-federation container that JupyterLab's loader expects, written by hand so that
// installing needs no Node. It stays out of `static/`, which browsers may cache for a year.
(() => {
  /** @type {import("./jupyterlab").ShareScope} */
  let scope = {};

  /**
   * One of JupyterLab's own singleton packages.
   * @param {string} name
   */
  async function shared(name) {
    const [provider] = Object.values(scope[name]);
    return (await provider.get())();
  }

  globalThis._JUPYTERLAB ??= {};
  globalThis._JUPYTERLAB["utopia-nb"] = {
    init(shareScope) {
      scope = shareScope;
    },
    async get() {
      const [{ createPlugin }, notebook, coreutils, toc] = await Promise.all([
        import("./plugin.js"),
        shared("@jupyterlab/notebook"),
        shared("@jupyterlab/coreutils"),
        shared("@jupyterlab/toc"),
      ]);
      const plugin = createPlugin(
        /** @type {import("./jupyterlab").NotebookPackage} */ (notebook),
        /** @type {import("./jupyterlab").CoreUtilsPackage} */ (coreutils),
        /** @type {{ITableOfContentsTracker: unknown}} */ (toc),
      );
      return () => ({ __esModule: true, default: plugin });
    },
  };
})();
