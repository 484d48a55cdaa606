"""What follows for the shown story from any change, however that came about."""

from turnbuckle_engine.play import Event
from turnbuckle_engine.play.events import event

from ..documents.table import Table


def give_way_to_fight(table: Table) -> None:
    """The fight keeps the scene, and then its result does, until the GM goes back to the story."""
    scene = table.scenes[table.showing.scene]
    if scene.story and not scene.story.fighting and table.state.status == "running":
        table.scenes[scene.id] = scene.replace(story=scene.story.replace(fighting=True))


def newly_read_aloud(before: Table, after: Table) -> list[Event]:
    """A text goes into the history as it comes before the players."""
    text = _text_in_sight(after)
    is_new = text and text != _text_in_sight(before)
    return [event("table.read_aloud", {"text": text})] if is_new else []


def _text_in_sight(table: Table) -> str:
    story = table.scenes[table.showing.scene].story
    return story.text if story and not story.fighting else ""
