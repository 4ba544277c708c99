import { toolCases } from "./support.js";

const hinted = (name, annotations) => ({ name, annotations });
const READ_ONLY = { readOnlyHint: true };

toolCases("contradictory-annotations", [
  ["a read-only delete", hinted("delete_user", READ_ONLY), "warning annotations.readOnlyHint"],
  ["a read-only update", hinted("crm_updateLead", READ_ONLY), "warning annotations.readOnlyHint"],
  ["a read-only create may be a pure function", hinted("create_chart", READ_ONLY), "note annotations.readOnlyHint"],
  ["a read-only replace", hinted("replace_text", READ_ONLY), "warning annotations.readOnlyHint"],
  ["a read-only script", hinted("run_script", READ_ONLY), "warning annotations.readOnlyHint"],
  ["a query may only read", hinted("run_query", READ_ONLY), "note annotations.readOnlyHint"],
  ["a harmless removal", hinted("remove_member", { destructiveHint: false }), "warning annotations.destructiveHint"],
  [
    "a description that deletes",
    { ...hinted("tidy_up", { destructiveHint: false }), description: "Permanently deletes old files." },
    "warning annotations.destructiveHint",
  ],
  ["a harmless purge", hinted("purge_queue", { destructiveHint: false }), "warning annotations.destructiveHint"],
  ["a destructive list", hinted("list_users", { destructiveHint: true }), "note annotations.destructiveHint"],
  ["destructiveHint means nothing when read-only", hinted("list_orders", { ...READ_ONLY, destructiveHint: true })],
  ["a preview", hinted("preview_delete", READ_ONLY)],
  ["two jobs", hinted("get_and_archive", { destructiveHint: true })],
  ["a verb as a namespace", hinted("list_delete", { destructiveHint: true })],
]);
