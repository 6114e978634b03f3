// Keeps an export going while its progress shows, then hands the file to the player.

import { bytesOf } from "./base64.js";
import { features } from "./view.js";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function offerFile(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

features.push((view) => {
  let asking = false;
  view.when.painted.push(async () => {
    const [progress] = view.all("[data-exporting]");
    if (!progress || asking) return;
    asking = true;
    // The Markdown cells are read from the notebook's file. If saving fails, it is read as it was.
    const saving = progress.dataset.exporting === "new" && globalThis.utopiaLab?.save(view.root);
    const notebook = saving ? await saving.catch(() => undefined) : undefined;
    view.send({ do: "export_more", notebook }, (reply) => {
      asking = false;
      if (!reply.download) return;
      offerFile(reply.download, bytesOf(reply.content));
    });
  });
});
