"""The benchmark: `python -m tests.bench [WORKLOAD]...`. It exits with 1 if a limit is passed."""

import resource
import sys

import click
import uvloop

from tests.bench import storage, traffic, workloads
from tests.bench.browser import client, motion
from tests.bench.feed import feed
from tests.bench.neighbours import neighbours
from tests.bench.orders import orders
from tests.bench.rig import Rig

USUAL = {
    "moves": workloads.moves,
    **{game: workloads.fights(game) for game in workloads.GAMES},
    "crowd": workloads.crowd,
    "bytes": workloads.spectator_bytes,
    "traffic": traffic.fight_bytes,
    "load": traffic.opening,
    "neighbours": neighbours,
    "history": workloads.history,
    "rest": storage.at_rest,
    "idle": storage.idle,
    "replays": storage.replays,
    "feed": feed,
    "fighters": workloads.fighters,
    "orders": orders,
    "client": client,
    "motion": motion,
    "stadium": workloads.stadium,
}
WORKLOADS = {**USUAL, "soak": workloads.soak}


async def measure(workload):
    held = True
    async with Rig() as rig:
        async for what, figure, limit, detail in workload(rig):
            missed = limit is not None and figure > limit
            verdict = "" if limit is None else f"{'OVER' if missed else 'within'} {limit}"
            click.echo(f"{what:<50}{figure:>9.2f}  {verdict:<12}{detail}")
            held &= not missed
    return held


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(WORKLOADS)))
def main(names):
    """Run the named workloads, or all but the ten-minute soak."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    held = [uvloop.run(measure(WORKLOADS[name])) for name in names or USUAL]
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
