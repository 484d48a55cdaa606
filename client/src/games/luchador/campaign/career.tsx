/** One luchador: whichever of the wizard, the paper form and the sheet suits its stage. */
import { useSignal } from "@preact/signals";
import { RecordButton } from "../../../table/careers/entries.tsx";
import { FighterTile } from "../../../table/fighters/tile.tsx";
import { useQuery } from "../../../table/session/requests.ts";
import { events, fighters, isGm, me, plays } from "../../../table/store.ts";
import { Dialog, openDialog } from "../../../ui/dialog.tsx";
import { PrintButton } from "../../../ui/display/printing.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { t } from "../../../ui/text.ts";
import type { Profile } from "../wire.gen.ts";
import { PaperForm } from "./making/paper.tsx";
import { Wizard } from "./making/wizard.tsx";
import { Masks } from "./masks.tsx";
import { PrintableSheet } from "./sheet/sheet.tsx";
import { Signatures } from "./signatures.tsx";
import { words } from "./terms.ts";
import { Training } from "./training.tsx";

export interface Subject {
  id: string;
  profile: Profile;
}

const PAGES = { training: Training, signatures: Signatures, masks: Masks };

function Pages({ id, profile }: Subject) {
  const tab = useSignal("sheet");
  const sheet = <PrintableSheet profile={profile} />;
  const approved = ["ready", "waiting"].includes(profile.stage);
  const tabs = [
    { id: "sheet", label: words("tab.sheet"), content: sheet },
    ...Object.entries(PAGES).map(([name, Page]) => ({
      id: name,
      label: words(`tab.${name}`),
      content: <Page id={id} profile={profile} />,
    })),
  ];
  const footer = (
    <>
      <RecordButton id={id} />
      <PrintButton />
    </>
  );
  return (
    <Dialog title={profile.name} wide footer={tab.value === "sheet" && footer}>
      {profile.stage !== "ready" && <p class="notice">{words(`stage.${profile.stage}`)}</p>}
      {profile.style && approved && plays(fighters.value[id])
        ? (
          <Tabs
            label={profile.name}
            tabs={tabs}
            selected={tab.value}
            onSelect={(chosen) => tab.value = chosen}
          />
        )
        : sheet}
    </Dialog>
  );
}

function Loaded({ id }: { id: string }) {
  const fighter = fighters.value[id];
  const profile = useQuery({ kind: "profile", fighter: id }, fighter, events.value);
  if (!profile) return null;
  if (profile.stage === "making" && plays(fighter)) return <Wizard id={id} profile={profile} />;
  if (profile.stage === "returned" && plays(fighter) && !isGm.value) {
    return <PaperForm id={id} profile={profile} />;
  }
  return <Pages id={id} profile={profile} />;
}

export function Career({ id }: { id: string }) {
  const fighter = fighters.value[id];
  if (fighter && (plays(fighter) || !fighter.secret)) return <Loaded id={id} />;
  return <Dialog title={words("tab.sheet")}>{words(fighter ? "secret" : "gone")}</Dialog>;
}

export function MyCareer() {
  const mine = me.value.fighters;
  const open = (id: string) => openDialog(<Career id={id} />);
  if (mine.length === 1) return <Career id={mine[0]} />;
  return (
    <Dialog title={t("luchador.tool.mine")}>
      <div class="tiles compact">
        {mine.map((id) => (
          <FighterTile
            key={id}
            fighter={fighters.value[id]}
            onClick={() => open(id)}
          />
        ))}
      </div>
    </Dialog>
  );
}
