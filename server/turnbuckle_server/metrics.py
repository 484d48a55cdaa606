"""Prometheus metrics. Workers that share a port share their figures through a folder."""

import os
from pathlib import Path

import psutil
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, multiprocess
from prometheus_client.exposition import generate_latest

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

SOCKETS = Gauge("turnbuckle_sockets", "Open sockets", multiprocess_mode="livesum")
OPEN_TABLES = Gauge(
    "turnbuckle_open_tables", "Tables in process memory", multiprocess_mode="livesum"
)
CHANGES = Counter("turnbuckle_changes", "Changes committed")
REFUSALS = Counter("turnbuckle_refusals", "Refusals sent on sockets", ["code"])
CONFLICTS = Counter("turnbuckle_conflicts", "Commits tried again after another process's")
FAULTS = Counter("turnbuckle_faults", "Rules and views that raised")
STORE_FAILURES = Counter("turnbuckle_store_failures", "Store calls that failed")
REWINDS = Counter("turnbuckle_rewinds", "Times that a table was found to have lost moves")
COMMIT_SECONDS = Histogram("turnbuckle_commit_seconds", "The store's time for one commit")


def exposition() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    _forget_dead_workers(Path(os.environ[SHARED_FOLDER]))
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def _forget_dead_workers(folder: Path) -> None:
    for path in folder.glob("gauge_livesum_*.db"):
        worker = int(path.stem.rpartition("_")[2])
        if not psutil.pid_exists(worker):
            path.unlink(missing_ok=True)
