import { customAlphabet } from "nanoid";

/** For something whose id is needed before the server has answered. */
export const newId = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 10);
