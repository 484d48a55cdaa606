import { Download, History, X } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { attempt } from "../../net/refusal.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { connection } from "../session/requests.ts";
import { isSeated } from "../store.ts";
import { downloadHistory } from "./entries.tsx";
import { asked, EVERYTHING, excerpt, jumpTo } from "./excerpt.ts";
import { find } from "./paging.ts";
import { PreviouslyDialog } from "./previously.tsx";

const TYPING_MS = 250;
const FILTERS = ["", "talk", "whispers", "fights"] as const;

function close(): void {
  asked.value = undefined;
  if (excerpt.value?.search) jumpTo(undefined);
  document.querySelector<HTMLElement>(".feed")?.focus();
}

/** For a screen reader, which does not notice the list change. */
function Count() {
  const part = excerpt.value;
  const key = part?.before === null ? "history.found" : "history.found_many";
  return (
    <span class="unseen" role="status">
      {part?.search && t(key, { count: part.events.length })}
    </span>
  );
}

export function SearchBar() {
  const search = asked.value ?? EVERYTHING;
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (search === EVERYTHING) bar.current!.querySelector("input")!.focus();
  }, []);
  const online = connection.value!.socket.state.value === "open";
  useEffect(() => {
    if (!online || excerpt.peek()?.search === search) return;
    const timer = setTimeout(() => attempt(find(search)), search.q ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [search, online]);
  const escape = (event: KeyboardEvent) => event.key === "Escape" && !event.isComposing && close();
  return (
    <div ref={bar} class="search-bar" role="search" onKeyDown={escape}>
      <TextField
        label={t("history.open")}
        hideLabel
        placeholder={t("history.search")}
        maxLength={200}
        value={search.q}
        onChange={(q) => asked.value = { ...search, q }}
      />
      <SelectField
        label={t("history.filter")}
        hideLabel
        value={search.filter}
        choices={FILTERS.map((value) => ({ value, label: t(`history.filter.${value || "all"}`) }))}
        onChange={(filter) => asked.value = { ...search, filter }}
      />
      <IconButton icon={X} label={t("history.close")} onClick={close} />
      <div class="history-actions">
        {isSeated.value && (
          <Button
            small
            tone="quiet"
            icon={History}
            onClick={() => openDialog(<PreviouslyDialog />)}
          >
            {t("previously.title")}
          </Button>
        )}
        <Button small tone="quiet" icon={Download} onClick={() => downloadHistory()}>
          {t("history.download_all")}
        </Button>
      </div>
      <Count />
    </div>
  );
}
