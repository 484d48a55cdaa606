/** The host's list of the GMs who may run tables of their own. */
import { signal } from "@preact/signals";
import { Link, RefreshCw, UserPlus, UserX } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { postJson, request, requestJson } from "../net/http.ts";
import { attempt } from "../net/refusal.ts";
import { ShareOnline } from "../share/share-online.tsx";
import { SharedLink } from "../table/people/invite.tsx";
import { ReachNotice, useSharing } from "../table/people/reach.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { confirmThen, Dialog, openDialog, useCloseDialog } from "../ui/dialog.tsx";
import { t } from "../ui/text.ts";
import { accountKey, tables } from "./hosting.ts";
import { NameDialog } from "./name-dialog.tsx";

interface Organiser {
  id: string;
  name: string;
  /** Null once revoked. */
  key: string | null;
}

const PATH = "api/organisers";
export const organisers = signal<Organiser[]>([]);

async function refresh(): Promise<void> {
  organisers.value = await requestJson<Organiser[]>(PATH, accountKey());
}

async function revoke(id: string): Promise<void> {
  await request(`${PATH}/${id}`, accountKey(), { method: "DELETE" });
  await refresh();
}

/** Resolves to the id of the organiser who has a new link. */
async function issueLink(path: string, body: object): Promise<string> {
  const { id } = await requestJson<Organiser>(path, accountKey(), postJson(body));
  await refresh();
  return id;
}

function showLink(id: string): void {
  openDialog(<LinkDialog id={id} />);
}

function LinkDialog({ id }: { id: string }) {
  const sharing = useSharing("", accountKey());
  const { name, key } = organisers.value.find((each) => each.id === id)!;
  if (!sharing) return null;
  return (
    <Dialog title={t("organisers.link_of", { name })}>
      <ShareOnline />
      <ReachNotice {...sharing} />
      {key
        ? (
          <SharedLink
            label={t("organisers.link")}
            link={`${sharing.address}#organiser=${key}`}
            help={t("organisers.link_help", { name })}
          />
        )
        : <p>{t("organisers.revoked")}</p>}
    </Dialog>
  );
}

function NewOrganiser() {
  const close = useCloseDialog();
  const add = async (name: string) => {
    const id = await issueLink(PATH, { name });
    close();
    showLink(id);
  };
  return (
    <NameDialog
      title={t("organisers.add")}
      label={t("organisers.name")}
      verb={t("organisers.make_link")}
      onName={(name) => attempt(add(name))}
    />
  );
}

function OrganiserRow({ organiser: { id, name, key } }: { organiser: Organiser }) {
  const count = tables.value?.filter((table) => table.organiser === id).length ?? 0;
  const facts = [t("organisers.tables", { count }), !key && t("organisers.revoked")];
  const show = () => attempt(refresh().then(() => showLink(id)));
  const renew = () => attempt(issueLink(`${PATH}/${id}/key`, {}).then(showLink));
  const confirmRevoke = () =>
    confirmThen(
      t("organisers.revoke_sure", { name }),
      t("organisers.revoke"),
      () => attempt(revoke(id)),
    );
  return (
    <li class="card row ticket">
      <p class="grow">
        <span class="display">{name}</span>
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      </p>
      {key
        ? (
          <>
            <IconButton icon={Link} label={t("organisers.link_of", { name })} onClick={show} />
            <IconButton
              icon={UserX}
              label={t("organisers.revoke_of", { name })}
              onClick={confirmRevoke}
            />
          </>
        )
        : <Button small icon={RefreshCw} onClick={renew}>{t("organisers.renew")}</Button>}
    </li>
  );
}

export function Organisers() {
  useEffect(() => void attempt(refresh()), []);
  return (
    <section class="stack" aria-label={t("organisers.title")}>
      <div class="row">
        <h2 class="grow">{t("organisers.title")}</h2>
        <Button icon={UserPlus} onClick={() => openDialog(<NewOrganiser />)}>
          {t("organisers.add")}
        </Button>
      </div>
      <p class="muted">{t("organisers.about")}</p>
      <ul class="stack tickets">
        {organisers.value.map((each) => <OrganiserRow key={each.id} organiser={each} />)}
      </ul>
    </section>
  );
}
