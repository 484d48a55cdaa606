/** Making pages of files: one for each text, and one for each picture that no text shows. */
import { newId } from "../../../net/new-id.ts";
import { PICTURES } from "../../../ui/forms/files.tsx";
import { t } from "../../../ui/text.ts";
import { toast } from "../../../ui/toasts.tsx";
import { send } from "../../session/requests.ts";
import { upload } from "../../session/upload.tsx";
import { LIMITS } from "./drafts.ts";
import { pictureMarkup, relinked, stem, titled } from "./markup.ts";
import { readText } from "./text-file.ts";

export const ACCEPTED = `.md,.markdown,.txt,${PICTURES}`;
const TEXT_FILE = /\.(md|markdown|txt)$/i;

export const isText = (file: File) => TEXT_FILE.test(file.name) || file.type.startsWith("text/");

export async function uploadPicture(file: File): Promise<string | undefined> {
  return (await upload<{ id: string }>("pictures", file))?.id;
}

/** The ids of the pages made. Links between the files, and to their pictures, are kept. */
export async function importFiles(files: File[]): Promise<string[]> {
  const problems: string[] = [];
  const texts: { id: string; name: string; text: string }[] = [];
  const pictures: { id: string; name: string }[] = [];
  for (const file of files) {
    const { name } = file;
    if (isText(file)) {
      const found = await readText(file, LIMITS.text);
      if ("text" in found) texts.push({ id: newId(), name, ...found });
      else problems.push(t(found.problem, { name, limit: LIMITS.text }));
    } else {
      const id = await uploadPicture(file);
      if (id) pictures.push({ id, name });
      else problems.push(t("pages.file.left_out", { name }));
    }
  }
  const addresses = new Map([
    ...texts.map(({ id, name }) => [name, `page:${id}`] as const),
    ...pictures.map(({ id, name }) => [name, `picture:${id}`] as const),
  ]);
  const written = texts.map((file) => ({
    ...file,
    ...titled(relinked(file.text, addresses), stem(file.name)),
  }));
  const alone = pictures.filter(({ id }) => !written.some(({ text }) => text.includes(id))).map(
    ({ id, name }) => ({ id: newId(), name, title: stem(name), text: pictureMarkup(id, name) }),
  );
  const made: string[] = [];
  for (const { id, name, title, text } of [...written, ...alone]) {
    const short = [...title].slice(0, LIMITS.title).join("").trim() || t("pages.untitled");
    if (await send({ kind: "write_page", id, title: short, text })) made.push(id);
    else problems.push(t("pages.file.left_out", { name }));
  }
  if (made.length) toast(t("pages.file.made", { count: made.length }));
  if (problems.length) toast(problems.join(" "), "bad");
  return made;
}

/** Handlers for an element that takes dropped and pasted files. */
export function takingFiles(take: (files: File[]) => unknown) {
  const taken = (event: Event, files?: FileList) => {
    if (!files?.length || event.defaultPrevented) return;
    event.preventDefault();
    take([...files]);
  };
  return {
    onDragOver(event: DragEvent): void {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    onDrop: (event: DragEvent) => taken(event, event.dataTransfer?.files),
    // A word processor copies a picture of the text along with the text.
    onPaste(event: ClipboardEvent): void {
      const data = event.clipboardData;
      if (!data?.types.includes("text/rtf")) taken(event, data?.files);
    },
  };
}
