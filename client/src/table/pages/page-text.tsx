/** A page's text, with its pictures and its links to pages and scenes. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { PageView, WholePage } from "../../net/wire.gen.ts";
import { closeDialog, Dialog, openDialog } from "../../ui/dialog.tsx";
import { type DrawOwn, Markdown, type MarkdownNode } from "../../ui/display/markdown.tsx";
import { t } from "../../ui/text.ts";
import { mapLink } from "../map-link.ts";
import { sceneName } from "../map/names.ts";
import { usePicture } from "../map/pictures.ts";
import { openScene } from "../open-scene.ts";
import { useQuery } from "../session/requests.ts";
import { isGm, stage } from "../store.ts";
import { sameTitle, titleOf } from "./names.ts";
import { markRead, pages } from "./state.ts";

/** It follows the page's edits. */
export function useWholePage({ id, version }: PageView): WholePage | undefined {
  const answer = useQuery({ kind: "page", page: id }, version);
  return answer?.id === id ? answer : undefined;
}

function Picture({ id, alt }: { id: string; alt: string }) {
  const url = usePicture(id, { link: mapLink.value });
  if (!url) return <span class="page-picture absent">{alt || t("pages.picture")}</span>;
  const enlarge = () =>
    openDialog(
      <Dialog wide title={alt || t("pages.picture")}>
        <img class="page-enlarged" src={url} alt={alt} />
      </Dialog>,
    );
  return (
    <button type="button" class="page-picture" title={t("pages.enlarge")} onClick={enlarge}>
      <img src={url} alt={alt} />
    </button>
  );
}

type Turn = (page: string) => void;

function goToScene(id: string): void {
  openScene(id);
  closeDialog();
}

/** What a link does. One to something that this viewer may not see is only its words. */
function follower(tag: string, to: string, turn: Turn): (() => void) | undefined {
  const matches = (kind: string, id: string, name: string) =>
    tag === "titled" ? sameTitle(name, to) : tag === kind && id === to;
  const page = Object.values(pages.value).find((each) => matches("page", each.id, titleOf(each)));
  if (page) return () => turn(page.id);
  const scene = Object.values(stage.value.scenes)
    .find((each) => matches("scene", each.id, sceneName(each)));
  return scene && (() => goToScene(scene.id));
}

export function PageText({ tree, turn }: { tree: MarkdownNode[]; turn?: Turn }) {
  const own: DrawOwn = ({ tag, to = "", children: [alt] }, children) => {
    if (tag === "picture") return <Picture id={to} alt={String(alt)} />;
    const follow = turn && follower(tag, to, turn);
    if (!follow) return children;
    return <button type="button" class="page-link" onClick={follow}>{children}</button>;
  };
  return (
    <div class="page-text" dir="auto">
      <Markdown tree={tree} own={own} />
    </div>
  );
}

export function SecretPart({ children }: { children: ComponentChildren }) {
  return (
    <div class="page-secret">
      <p class="page-stamp">{t("pages.secret")}</p>
      {children}
    </div>
  );
}

/** A GM who looks through a player's eyes is still answered as a GM. */
export function PageBody({ page, turn }: { page: WholePage; turn: Turn }) {
  useEffect(() => markRead(page), [page]);
  const [tree, secret] = [page.tree, isGm.value && page.secret_tree] as MarkdownNode[][];
  return (
    <>
      {!tree.length && !secret && <p class="empty">{t("pages.blank")}</p>}
      <PageText tree={tree} turn={turn} />
      {secret && (
        <SecretPart>
          <PageText tree={secret} turn={turn} />
        </SecretPart>
      )}
    </>
  );
}
