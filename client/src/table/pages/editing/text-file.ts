/** The file's text, or the key of the words that say why not. */
export async function readText(
  file: Blob,
  limit: number,
): Promise<{ text: string } | { problem: string }> {
  const tooLong = { problem: "pages.file.too_long" };
  if (file.size > 4 * limit) return tooLong;
  try {
    const decoded = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    const text = decoded.replace(/\r\n?/g, "\n");
    if (!text.includes("\0")) return [...text].length > limit ? tooLong : { text };
  } catch { /* It is no UTF-8, or no file. */ }
  return { problem: "pages.file.not_text" };
}
