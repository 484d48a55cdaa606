"""Seeded values that are near enough to right to get past the first check."""

ODD = [
    *(None, True, False, 0, 1, -1, 2, 7, 0.5, 1e9, -1e9, 2**53),
    *("", " ", "gm", "0", "a/b~", "constructor", "\0", "<script>", "🤼", "x" * 3000, "/roll 9d9"),
    *([], {}, [[]], [None], {"kind": "undo"}),
]


def instance(schema, root, rng, words, depth=0):
    """A value that mostly fits a JSON Schema, with its strings drawn from `words`."""
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    if "const" in schema:
        return schema["const"]
    if rng.random() < 0.06 or depth > 5:
        return rng.choice(ODD)

    def inner(part):
        return instance(part if isinstance(part, dict) else {}, root, rng, words, depth + 1)

    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return inner(rng.choice(choices))
    if "enum" in schema:
        return rng.choice(schema["enum"])
    match schema.get("type"):
        case "object" if "properties" in schema:
            needed = {"kind", *schema.get("required", ())}
            fields = schema["properties"].items()
            return {
                name: inner(part) for name, part in fields if name in needed or rng.random() < 0.4
            }
        case "object":
            return {rng.choice(words): inner(schema.get("additionalProperties"))}
        case "array":
            parts = schema.get("prefixItems") or [schema.get("items")] * rng.randint(0, 3)
            return [inner(part) for part in parts]
        case "integer" | "number":
            low = int(schema.get("minimum", 0))
            return rng.choice([low, low + rng.randint(1, 6), int(schema.get("maximum", 30))])
        case "boolean":
            return rng.random() < 0.5
        case "null":
            return None
    return rng.choice(words)


def mutated(value, rng):
    """A copy with one part, at any depth, replaced or removed."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.08:
        return rng.choice(ODD)
    copy = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.15:
        del copy[key]
    else:
        copy[key] = mutated(value[key], rng)
    return copy


def corrupted(data, rng):
    """Bytes that are cut short, or have a few changed."""
    data = data or b"\0"
    if rng.random() < 0.2:
        return data[: rng.randrange(len(data))]
    changed = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        changed[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(changed)
