// Sends the notes and pictures that were chosen in a `data-vault` field, and asks for a preview.

import { base64Of } from "./base64.js";
import { MAP_SIDE, shrunk } from "./shrinking.js";
import { features } from "./view.js";

const VAULT_PIECE_BYTES = 600_000;
/** A larger picture is scaled down here, since the site has nothing else to do it with. */
const SMALL_PICTURE_BYTES = 300_000;

/** @param {File} file */
const pathInVault = (file) => file.webkitRelativePath || file.name;

/**
 * A file's content in base 64, piece by piece. Only the name of a file that is of no use is sent.
 * @param {File} file
 */
async function* piecesOf(file) {
  const isPicture = /\.(png|jpe?g|webp|gif|bmp)$/i.test(file.name);
  const isLarge = file.size > SMALL_PICTURE_BYTES || /\.(gif|bmp)$/i.test(file.name);
  const scaled = isPicture && isLarge && (await shrunk(file, MAP_SIDE));
  if (scaled && "whole" in scaled) {
    yield scaled.whole;
    return;
  }
  const size = isPicture || /\.(md|markdown|txt|zip)$/i.test(file.name) ? file.size : 0;
  for (let at = 0; at === 0 || at < size; at += VAULT_PIECE_BYTES)
    yield await base64Of(file.slice(at, Math.min(size, at + VAULT_PIECE_BYTES)));
}

features.push((view) => {
  /** @param {File[]} files */
  async function upload(files) {
    if ((await view.send({ do: "begin_vault", files: files.length })).failed) return;
    for (const [done, file] of files.entries()) {
      for await (const piece of piecesOf(file))
        if ((await view.send({ do: "take_vault_file", name: pathInVault(file), piece })).failed)
          return;
      for (const bar of view.all(".un-vault progress")) bar.setAttribute("value", `${done + 1}`);
    }
    await view.send({ do: "preview_vault" });
  }

  let uploads = Promise.resolve();
  view.on("change", "input[data-vault]", (field) => {
    const files = [...field.files].filter((file) => !/(^|\/)\./.test(pathInVault(file)));
    field.value = "";
    field.blur();
    if (files.length) uploads = uploads.catch(() => {}).then(() => upload(files));
  });
});
