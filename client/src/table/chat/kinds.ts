/** What people say and roll for themselves. */
export const CHAT = ["table.chat", "table.roll"];
