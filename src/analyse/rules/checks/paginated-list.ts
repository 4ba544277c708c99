import { nameClients } from "../clients.js";
import type { Rule } from "../rule.js";

export const paginatedList: Rule = {
  id: "paginated-list",
  level: "note",
  summary: "The list comes in pages, and a client reads only the first.",
  *checkList({ listing: { pages } }, { clients }) {
    const readers = nameClients(clients, ({ readsOnePage }) => readsOnePage);
    if (readers && pages.length > 1)
      yield {
        path: "nextCursor",
        message: () =>
          `The list comes in ${pages.length} pages, and ${readers}'s Codex is reported to read only the first. Send all tools in one page.`,
      };
  },
};
