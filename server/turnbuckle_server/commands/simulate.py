"""`turnbuckle simulate`."""

import json

import click
from rich.console import Console
from rich.progress import track

from turnbuckle_engine.play import distinct
from turnbuckle_engine.table import create_table
from turnbuckle_engine.table.forecast.simulation import seeded_context, simulate
from turnbuckle_engine.table.forecast.summary import Forecast, forecast
from turnbuckle_server.commands.options import chosen_game, plain_failures


@click.command("simulate")
@click.option("--game", required=True, help="The id of the game whose demo is fought.")
@click.option("--fights", type=click.IntRange(1, 1_000_000), default=300, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def simulate_command(game: str, fights: int, seed: int, as_json: bool) -> None:
    """Let the bot play both sides of a fight many times, and report how it goes."""
    rules = chosen_game(game, "--game")
    console = Console(stderr=True)
    numbers = track(
        range(fights), "Fighting", console=console, transient=True, disable=not console.is_terminal
    )
    with plain_failures():
        table = create_table(rules, "demo", "Demo", True, seeded_context("demo")).table
        result = forecast(table, [simulate(table, f"{seed}:{number}") for number in numbers])
    click.echo(_as_json(result) if as_json else _as_text(result))


def _as_json(result: Forecast) -> str:
    wins = {side.side: side.wins for side in result.sides}
    if result.drawn:
        wins[distinct("draw", wins)] = result.drawn
    return json.dumps({"fights": result.fights, "unfinished": result.unfinished, "wins": wins})


def _as_text(result: Forecast) -> str:
    lines = [f"{result.fights} fights: {result.drawn} drawn, {result.unfinished} unfinished."]
    lines += [f"{side.side} win {side.percent}% ± {side.margin:.0%}." for side in result.sides]
    if length := result.length:
        lines += [f"Likely length: {length.likely} ({length.short} to {length.long})."]
    lines += [f"{fall.name} falls in {fall.chance:.0%}." for fall in result.falls]
    return "\n".join(lines)
