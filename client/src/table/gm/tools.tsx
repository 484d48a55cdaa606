import { Dices, Eye, Flag, Package, Pause, Redo2, Telescope, Undo2 } from "lucide-preact";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { t } from "../../ui/text.ts";
import { billingTool } from "../careers/entries.tsx";
import { addFighters } from "../fighters/roster.tsx";
import { ForecastDialog } from "../forecast/forecast.tsx";
import { game, type Tool } from "../game.ts";
import { send, sendAndClose } from "../session/requests.ts";
import { sideName } from "../translated-names.ts";
import { control, fight, roster, undoable } from "../store.ts";
import { ToolButtons } from "../layout/tool-button.tsx";
import { ExportDelete } from "./export-delete.tsx";
import { Pacing } from "./pacing.tsx";
import { preview } from "./preview.ts";
import { ValueEditor } from "./values.tsx";

const FORECAST: Tool = { label: "forecast.title", icon: Telescope, Dialog: ForecastDialog };
const PacksDialog = lazy(
  async () => (await import("../packs/packs-dialog.tsx")).PacksDialog,
  ["lazy", "packs"],
);
const PACKS: Tool = { label: "gm.packs", icon: Package, Dialog: PacksDialog };

function EndFight() {
  const end = (to: { winner?: string; fighter?: string }) =>
    sendAndClose({ kind: "end_fight", ...to });
  const entrants = roster.value.filter((each) =>
    !(each.hidden || each.offstage || each.benched || each.sidelined)
  );
  const winners = fight.value.free_for_all
    ? entrants.map(({ id, name }) => ({ name, to: { fighter: id } }))
    : [...new Set(entrants.map(({ side }) => side))]
      .map((winner) => ({ name: sideName(winner), to: { winner } }));
  return (
    <>
      <h3>{t("gm.end")}</h3>
      <div class="row">
        {winners.map(({ name, to }) => (
          <Button key={name} icon={Flag} onClick={() => end(to)}>
            {t("gm.award", { side: name })}
          </Button>
        ))}
        <Button onClick={() => end({})}>{t("table.no_winner")}</Button>
      </div>
    </>
  );
}

/** The way on when a rule fails, or the bot cannot answer. */
function Mend() {
  return (
    <details>
      <summary>{t("gm.stuck")}</summary>
      <div class="row">
        {(["continue", "restart", "close"] as const).map((how) => (
          <Button
            key={how}
            onClick={() => sendAndClose({ kind: "mend", how })}
          >
            {t(`gm.stuck.${how}`)}
          </Button>
        ))}
      </div>
    </details>
  );
}

function Running() {
  const { undo, redo } = undoable.value;
  const { paused } = control.value;
  return (
    <div class="stack">
      <div class="toolbox">
        <ToolButtons
          inMenu
          tools={[addFighters, ...game.value.tools ?? [], billingTool, FORECAST, PACKS]}
        />
        <Button icon={Eye} onClick={() => preview(null)}>{t("gm.preview")}</Button>
      </div>
      <h3>{t("gm.time")}</h3>
      <div class="row">
        <Button icon={Undo2} disabled={!undo} onClick={() => send({ kind: "undo" })}>
          {t("table.undo")}
        </Button>
        <Button
          icon={Dices}
          disabled={!undo}
          onClick={() => send({ kind: "undo", new_dice: true })}
        >
          {t("gm.undo_new_dice")}
        </Button>
        <Button icon={Redo2} disabled={!redo} onClick={() => send({ kind: "redo" })}>
          {t("table.redo")}
        </Button>
        <Button
          icon={Pause}
          aria-pressed={paused}
          onClick={() => send({ kind: "pause", paused: !paused })}
        >
          {t("table.pause")}
        </Button>
      </div>
      <p class="muted">{t("gm.undo_help")}</p>
      {fight.value.status === "running" && <EndFight />}
      <Mend />
    </div>
  );
}

export function GmTools() {
  const tabs = [
    { id: "running", label: t("gm.running"), content: <Running /> },
    { id: "pacing", label: t("gm.pacing"), content: <Pacing /> },
    { id: "rules", label: t("gm.rules"), content: <ValueEditor /> },
    { id: "export_delete", label: t("gm.export_delete"), content: <ExportDelete /> },
  ];
  return (
    <Dialog title={t("table.tools")}>
      <Tabs label={t("table.tools")} tabs={tabs} />
    </Dialog>
  );
}
