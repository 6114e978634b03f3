// JupyterLab reads and lists the headings of every output, even while its table of contents is
// hidden. With 520 weeks that freezes the page for over a second, so they wait until it is shown.
/** @import { ContentsTables, Panel } from "./jupyterlab" */
import { kitCells } from "./cells.js";

/**
 * @param {Panel} panel
 * @param {ContentsTables} tables
 */
export async function putOffWeekHeadings(panel, tables) {
  await panel.context.ready;
  const [table, sidebar] = [tables.get(panel), document.getElementById("table-of-contents")];
  if (!table?.configuration.includeOutput || !sidebar?.closest(".lm-mod-hidden")) return;
  if (kitCells(panel.content).weeks.length === 0) return;
  table.setConfiguration({ includeOutput: false });
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some((each) => each.isIntersecting)) return;
    sight.disconnect();
    table.setConfiguration({ includeOutput: true });
  });
  sight.observe(sidebar);
  panel.disposed.connect(() => sight.disconnect());
}
