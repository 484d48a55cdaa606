"""A process that reads a `Job` and writes lines of JSON: progress, then a forecast or a refusal."""

import json
import sys
import time

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.table import load_table
from turnbuckle_engine.table.forecast.simulation import Outcome, simulate, staged
from turnbuckle_engine.table.forecast.summary import forecast
from turnbuckle_server.engine_context import load_games
from turnbuckle_server.forecast.job import TIME_LIMIT, Job
from turnbuckle_server.refusals import describe


def work(job: Job) -> None:
    table = staged(load_table(job.documents, load_games(job.extra_games)), job.scene)
    outcomes: list[Outcome] = []
    stop = time.monotonic() + TIME_LIMIT
    while len(outcomes) < job.fights and time.monotonic() < stop:
        outcomes.append(simulate(table, f"{job.seed}:{len(outcomes)}", job.kind))
        if len(outcomes) % max(1, job.fights // 100) == 0:
            say({"done": len(outcomes), "of": job.fights})
    say({"forecast": forecast(table, outcomes).model_dump(mode="json")})


def say(line: dict[str, object]) -> None:
    print(json.dumps(line), flush=True)


if __name__ == "__main__":
    try:
        work(Job.model_validate_json(sys.stdin.buffer.read()))
    except Refusal as refusal:
        say({"refusal": describe(refusal)})
