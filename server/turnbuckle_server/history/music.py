"""The music in what spectators have been shown."""

from turnbuckle_server.history.rows import View


def music_in(view: View) -> set[str]:
    """A view of format 1 has neither field."""
    scenes = (scene.get("music") for scene in view["stage"]["scenes"].values())
    themes = (fighter.get("theme") for fighter in view["fighters"].values())
    return set(filter(None, (*scenes, *themes)))
