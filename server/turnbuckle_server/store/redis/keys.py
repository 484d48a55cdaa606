"""The names of keys. A table's share a hash tag, so its scripts run in a Cluster too."""

INDEX = "turnbuckle:tables"
DRAFTS = "turnbuckle:drafts"


def key(table: str, part: str = "fields") -> str:
    return f"turnbuckle:{{{table}}}:{part}"


def draft_key(table: str, draft: str) -> str:
    return key(table, f"draft:{draft}")


def record_key(name: str) -> str:
    return f"turnbuckle:kept:{name}"
