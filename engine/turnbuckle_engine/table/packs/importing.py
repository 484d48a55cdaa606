"""Bringing a pack to a table: all of it in private, and in one step."""

from collections.abc import Mapping

from turnbuckle_engine.play import Fighter, Token, distinct
from turnbuckle_engine.play.stage.stage import token_id

from ..actions.rerun import AnyPlay
from ..actions.runner import aside, restaged
from ..actions.tokens import stage_of
from ..changes.draft import Change, Draft
from ..context import SYSTEM, Context, Viewer
from ..documents.imported_pack import Origin
from ..documents.page import Page
from ..documents.table import Table
from ..folding import name_order
from ..pages.writing import require_room, store_page
from ..stage.scenes import RemoveScene, ShowScene, add_scene
from ..stage.upkeep import editing, pieces_in, place
from .fighters import built
from .items import digest_here
from .links import named_in
from .making import scene_item
from .plan import Plan
from .shapes import KINDS, Pack, PackContents, PackedFighter, PackedPage, PackedScene, PackItem


def import_pack(
    table: Table,
    viewer: Viewer,
    pack: Pack,
    pictures: Mapping[str, str],
    context: Context,
    *,
    restore: bool = False,
) -> tuple[Change, PackContents]:
    """With `restore`, what the GM removed after an earlier import comes back."""
    draft = Draft(table, viewer, context)
    plan = Plan(table, pack, pictures, context.new_id, restore)
    fighters = _put_all(draft, plan, in_private=True)
    return draft.finish("import_pack"), _contents(plan, fighters)


def start_from_pack(
    empty: Table, pack: Pack, pictures: Mapping[str, str], context: Context
) -> Table:
    """A new table that opens on the pack's first scene, with its heroes on offer."""
    draft, plan = Draft(empty, SYSTEM, context), Plan(empty, pack, pictures, context.new_id, False)
    draft.undoable = False
    _put_all(draft, plan, in_private=False)
    _, first, _ = next(plan.changing("scenes"))
    ShowScene(kind="show_scene", scene=first).apply(draft)
    RemoveScene(kind="remove_scene", scene=empty.showing.scene).apply(draft)
    return draft.finish("create").table


def _put_all(draft: Draft, plan: Plan, *, in_private: bool) -> dict[str, Fighter]:
    fighters = {
        key: built(draft.game, key, each, plan.heading.format)
        for key, each in plan.pack.fighters.items()
    }
    for _, id, scene in plan.changing("scenes"):
        _put_scene(draft, id, scene)
    _put_fighters(draft, plan, fighters, in_private)
    for _, id, page in plan.changing("pages"):
        _put_page(draft, id, page)
    _remember(draft, plan)
    return fighters


def _put_scene(draft: Draft, id: str, packed: PackedScene) -> None:
    table, scene = draft.table, packed.scene.replace(id=id)
    pieces = [each.replace(id=draft.context.new_id(), scene=id) for each in packed.pieces]
    if (old := table.scenes.get(id)) is None:
        add_scene(draft, scene, pieces)
        return
    if scene.story and old.story:
        scene = scene.replace(story=scene.story.replace(fighting=old.story.fighting))
    with editing(draft, id):
        for piece in pieces_in(table, id):
            if piece.kind != "token":
                del table.pieces[piece.id]
        table.scenes[id] = scene.replace(rank=old.rank, number=old.number)
        place(table, pieces)


def _put_fighters(
    draft: Draft, plan: Plan, fighters: Mapping[str, Fighter], in_private: bool
) -> None:
    if not (changing := list(plan.changing("fighters"))):
        return
    shown = draft.table.showing.scene
    with aside(draft) as play:
        for key, id, packed in changing:
            new = fighters[key].replace(squad=packed.squad and plan.squad_id(packed.squad))
            new.offstage = new.scene not in (None, shown)
            if id in play.fighters:
                _update(draft, play, play.fighters[id], new)
            else:
                new.hidden |= in_private and not new.offstage
                added = play.add(new)
                play.fighters[id] = play.fighters.pop(added.id).replace(id=id)
    for key, id, packed in changing:
        _stand(draft.table, id, packed, plan.earlier.items.get(f"fighters/{key}"), draft.before)
        if id not in draft.before.fighters:
            draft.offer([id], packed.offered)
    restaged(draft)


def _update(draft: Draft, play: AnyPlay, old: Fighter, new: Fighter) -> None:
    """It keeps its wounds, and one that the players have yet to see stays unseen."""
    others = (each.name for each in play.fighters.values() if each is not old)
    taken = [name for name in others if old.name != new.name]
    unseen = old.hidden or (old.offstage and not new.offstage)
    new = new.replace(id=old.id, rank=old.rank, name=distinct(new.name, taken), hidden=unseen)
    rested = draft.game.fresh(old)
    shared = Fighter.__struct_fields__
    for name in {*shared, *new.differences(rested)}:
        setattr(old, name, getattr(new, name))
    draft.game.edited(play, old)


def _stand(
    table: Table, id: str, packed: PackedFighter, origin: Origin | None, before: Table
) -> None:
    """A token that has been moved since the last edition stays where it is."""
    for spot in packed.at:
        token = table.pieces.get(token_id(spot.scene or "", id))
        if not isinstance(token, Token):
            continue
        was = origin and token.id in before.pieces and origin.places.get(token.scene)
        if not was or was == (token.x, token.y):
            moved = stage_of(table, token.scene).moved_to(token, spot.x, spot.y)
            height = moved.height if spot.height is None else spot.height
            table.pieces[token.id] = moved.replace(height=height)


def _put_page(draft: Draft, id: str, packed: PackedPage) -> None:
    if (old := draft.table.pages.get(id)) is None:
        require_room(draft.table, None)
        old = Page(id=id, title="")
    store_page(draft, old, old.replace(**vars(packed)))


def _remember(draft: Draft, plan: Plan) -> None:
    origins = {
        f"{kind}/{key}": Origin(
            id=id,
            packed=plan.digests[kind, key],
            placed=digest_here(draft.table, kind, id),
            places={p.scene: (round(p.x, 2), round(p.y, 2)) for p in getattr(item, "at", ())},
        )
        for kind in KINDS
        for key, id, item in plan.changing(kind)
    }
    if origins:
        earlier, heading = plan.earlier, plan.heading
        draft.table.packs[earlier.id] = earlier.replace(
            edition=max(earlier.edition, heading.edition), items={**earlier.items, **origins}
        )
        draft.tell("table.pack_imported", (), title=heading.title)


def _contents(plan: Plan, fighters: Mapping[str, Fighter]) -> PackContents:
    pack = plan.pack
    pages = sorted(pack.pages.items(), key=lambda item: name_order(item[1].title))
    items = (
        *(scene_item(key, each.scene) for key, each in pack.scenes.items()),
        *(PackItem(kind="fighters", id=key, name=each.name) for key, each in fighters.items()),
        *(PackItem(kind="pages", id=key, name=each.title) for key, each in pages),
    )
    return PackContents(
        **pack.heading.model_dump(include={"title", "about", "edition"}),
        items=tuple(each.replace(fate=plan.fates[each.kind, each.id]) for each in items),
        pictures=len(named_in(pack, "pictures")),
    )
