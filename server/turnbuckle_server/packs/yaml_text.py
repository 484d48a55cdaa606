"""YAML, without what lets a small file become a large value or say one thing twice."""

import re
from collections.abc import Hashable
from io import StringIO
from typing import Any

import yaml

from turnbuckle_engine.play import Refusal

VALUE_LIMIT = 500_000
"""In a whole pack. A table that is full of scenery, fighters and pages is within it."""
DEPTH_LIMIT = 20
PLAIN = {
    "null": re.compile(r"(null|~|)$"),
    "bool": re.compile(r"(true|false)$"),
    "int": re.compile(r"-?(0|[1-9][0-9]{0,17})$"),
    "float": re.compile(r"-?[0-9]{1,18}\.[0-9]{1,24}(e[-+][0-9]{1,2})?$"),
}
"""The values that are not text."""


class YamlReader:
    """One for each pack, since it counts the values of all its files."""

    def __init__(self) -> None:
        self._left = VALUE_LIMIT

    def read(self, file: str, text: str, first_line: int = 1) -> dict[str, Any]:
        """A field that is left blank is left out."""
        try:
            self._count(text)
            value = yaml.load(text, _Loader)
        except yaml.MarkedYAMLError as error:
            line = first_line + (error.problem_mark.line if error.problem_mark else 0)
            raise Refusal("pack_syntax", file=file, line=line, problem=str(error.problem)) from None
        except (yaml.YAMLError, ValueError) as error:
            raise Refusal("pack_syntax", file=file, line="?", problem=str(error)[:200]) from None
        if not isinstance(value, dict | None):
            raise Refusal("pack_not_fields", file=file)
        return {name: each for name, each in (value or {}).items() if each is not None}

    def _count(self, text: str) -> None:
        depth = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            self._left -= isinstance(event, yaml.NodeEvent)
            if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
                raise _fault("a text that begins with * or ! needs quotes", event.start_mark)
            if depth > DEPTH_LIMIT or self._left < 0:
                raise Refusal("pack_too_dense")


class _Loader(yaml.CSafeLoader):
    """YAML 1.1 reads 010 as 8, 1:30 as 90 and a title such as No as false. Here those stay text,
    which a field that wants a number or a switch converts, or refuses."""

    yaml_implicit_resolvers: Any = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if key.tag != "tag:yaml.org,2002:str" or key.value in seen:
                raise _fault("a field's name is repeated, or is not a word", key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else "'" if PLAIN["float"].match(text) else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


def _fault(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def yaml_text(fields: dict[str, Any]) -> str:
    """A field to a line, and within it a list or group of plain values on one."""
    dumper: Any = _Dumper(StringIO(), sort_keys=False)
    dumper.default_flow_style = None
    node = dumper.represent_data(fields)
    node.flow_style = False
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=100))


_Dumper.add_representer(str, _Dumper.represent_text)
for _tag, _pattern in PLAIN.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", _pattern, None)
