// Tells a notebook's widgets as soon as their kernel is lost. See widgets/js/offline.js.
/** @import { Panel } from "./jupyterlab" */
import { placesOf } from "./focus.js";

const STOPPED = ["dead", "terminating", "restarting", "autorestarting"];

/**
 * @param {Panel} panel
 * @param {string} type
 * @param {string} [detail]
 */
export function tellWidgets(panel, type, detail) {
  for (const node of placesOf(panel)) {
    for (const widget of node.querySelectorAll(".un-live")) {
      widget.dispatchEvent(new CustomEvent(type, { detail }));
    }
  }
}

/** @param {Panel} panel */
export function watchKernel(panel) {
  /** @param {"stopped" | "away" | "back"} status */
  const tell = (status) => tellWidgets(panel, "utopia-kernel", status);
  const session = panel.sessionContext;
  session.kernelChanged.connect(() => tell("stopped"));
  session.statusChanged.connect((_, status) => STOPPED.includes(status) && tell("stopped"));
  session.connectionStatusChanged.connect((_, now) => tell(now === "connected" ? "back" : "away"));
  // Of a culled kernel, JupyterLab itself learns only when it next lists the sessions.
  session.iopubMessage.connect((_, { header }) => {
    if (header.msg_type === "shutdown_reply") tell("stopped");
  });
}

/**
 * Gives the notebook a new kernel, on which it wakes.
 * @param {Panel} panel
 */
export async function replaceKernel({ content, sessionContext }) {
  await Promise.allSettled([sessionContext.shutdown()]);
  await sessionContext.changeKernel({ name: content.model.defaultKernelName || undefined });
}
