// Runs the site's database.js on an IndexedDB in memory, one call a line. See browser_storage.py.

import "fake-indexeddb/auto";
import { createInterface } from "node:readline";
import { Database } from "../../utopia_nb/hosts/web/js/database.js";

const database = new Database("site");
const calls = {
  listing: () => database.listing(),
  read: async (file, first) => Buffer.from(await database.read(file, first)).toString("base64"),
  write(before, after, blocks, gone) {
    const bytes = (text) => new Uint8Array(Buffer.from(text, "base64"));
    const decoded = blocks.map(([file, number, text]) => [file, number, bytes(text)]);
    return database.write(before, after, decoded, gone);
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  const answer = await calls[name](...given).then(
    (result) => ({ result }),
    (error) => ({ refused: error.message }),
  );
  console.log(JSON.stringify(answer));
}
