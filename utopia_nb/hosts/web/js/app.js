// What makes the site an app: storage that lasts, and a copy that works offline.

/**
 * Whether the browser has promised not to clear the site's storage. A private window never does.
 * @returns {Promise<"persistent" | "temporary">}
 */
export async function storageOf({ ask = false } = {}) {
  try {
    const promised = await (ask ? navigator.storage.persist() : navigator.storage.persisted());
    return promised ? "persistent" : "temporary";
  } catch {
    return "temporary"; // Over plain http, there is no asking.
  }
}

/** @param {() => void} onUpdate Called when a newer site than this page is ready. */
export async function keepOffline(onUpdate) {
  try {
    const { serviceWorker } = navigator;
    const build = JSON.parse(document.getElementById("build")?.textContent ?? "").id;
    serviceWorker.onmessage = ({ data }) => {
      if (data.scope !== new URL(".", location.href).href) return;
      document.documentElement.toggleAttribute("data-offline-ready", true);
      if (data.build !== build) onUpdate();
    };
    const registration = await serviceWorker.register("service_worker.js");
    registration.active?.postMessage("which build?");
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
    await registration.update();
  } catch {
    // It is offline, or there are no service workers, as over plain http.
  }
}
