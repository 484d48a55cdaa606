/** A text of Markdown being typed, with buttons for those who do not know Markdown. */
import { Bold, Heading, ImagePlus, Italic, List } from "lucide-preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../../../ui/button.tsx";
import { FileButton, PICTURES } from "../../../ui/forms/files.tsx";
import { t } from "../../../ui/text.ts";
import { sceneName } from "../../map/names.ts";
import { stage } from "../../store.ts";
import { importFiles, isText, takingFiles, uploadPicture } from "./files.ts";
import { linkMarkup, pictureMarkup } from "./markup.ts";
import { byTitle, titleOf } from "../names.ts";
import { pages } from "../state.ts";

/** Only this command leaves the change in the browser's own undo. */
function type(area: HTMLTextAreaElement, text: string): void {
  area.focus();
  if (document.activeElement === area && document.execCommand("insertText", false, text)) return;
  area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("input"));
}

function selected({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): string {
  return value.slice(selectionStart, selectionEnd);
}

function wrap(area: HTMLTextAreaElement, mark: string): void {
  // A double click may select the space after a word, and a mark after a space closes nothing.
  area.selectionEnd = area.selectionStart + selected(area).trimEnd().length;
  const [start, words] = [area.selectionStart + mark.length, selected(area)];
  type(area, mark + words + mark);
  area.setSelectionRange(start, start + words.length);
}

function prefixLines(area: HTMLTextAreaElement, mark: string): void {
  area.selectionStart = area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
  type(area, selected(area).replace(/^/gm, mark));
}

function LinkMenu({ onPick }: { onPick: (address: string, name: string) => void }) {
  const groups = {
    pages: byTitle(Object.values(pages.value)).map((page) => [`page:${page.id}`, titleOf(page)]),
    scenes: Object.values(stage.value.scenes).map((each) => [`scene:${each.id}`, sceneName(each)]),
  };
  const pick = (menu: HTMLSelectElement) => {
    const [{ value, text }] = menu.selectedOptions;
    menu.value = "";
    onPick(value, text);
  };
  return (
    <select
      aria-label={t("pages.link")}
      value=""
      onChange={(event) => pick(event.currentTarget)}
    >
      <option value="" disabled>{t("pages.link")}</option>
      {Object.entries(groups).map(([name, targets]) => (
        <optgroup key={name} label={t(`pages.link.${name}`)}>
          {targets.map(([to, words]) => <option key={to} value={to}>{words}</option>)}
        </optgroup>
      ))}
    </select>
  );
}

interface Props {
  label: string;
  placeholder: string;
  value: string;
  limit: number;
  onChange: (value: string) => void;
}

export function WritingArea({ label, placeholder, value, limit, onChange }: Props) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const addFiles = async (files: File[]) => {
    const area = ref.current!;
    for (const file of files.filter((each) => !isText(each))) {
      const id = await uploadPicture(file);
      if (id) type(area, `\n${pictureMarkup(id, file.name)}\n`);
    }
    await importFiles(files.filter(isText));
  };
  const link = (address: string, name: string) =>
    type(ref.current!, linkMarkup(selected(ref.current!) || name, address));
  const formats = [
    ["bold", Bold, () => wrap(ref.current!, "**")],
    ["italic", Italic, () => wrap(ref.current!, "*")],
    ["heading", Heading, () => prefixLines(ref.current!, "# ")],
    ["list", List, () => prefixLines(ref.current!, "- ")],
  ] as const;
  const length = [...value].length;
  return (
    <div class="page-writing" role="group" aria-label={label} {...takingFiles(addFiles)}>
      <textarea
        ref={ref}
        dir="auto"
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <div class="page-formats">
        {formats.map(([name, icon, apply]) => (
          <IconButton key={name} icon={icon} label={t(`pages.format.${name}`)} onClick={apply} />
        ))}
        <FileButton
          multiple
          icon={ImagePlus}
          label={t("pages.add_picture")}
          accept={PICTURES}
          onPick={(...files) => addFiles(files)}
        />
        <LinkMenu onPick={link} />
      </div>
      {length > 0.9 * limit && (
        <small class={length > limit ? "bad" : "muted"}>
          {t("pages.length", { length, limit })}
        </small>
      )}
    </div>
  );
}
