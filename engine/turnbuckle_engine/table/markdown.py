"""Markdown as a tree of plain data, which holds only the tags and addresses listed here.

A node is text, or `{tag, children}`. Links, pictures and numbered lists also have `to`.
Anything else, such as HTML or a picture on another site, stays as the text that was typed.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

Node = str | dict[str, Any]

DEPTH_LIMIT = 16
BRACKET_LIMIT = 1500
CELL_LIMIT = 15_000
PICTURE = re.compile(r"picture:([A-Za-z0-9_-]{1,64})")
_INSIDE = re.compile(r"(page|scene):([A-Za-z0-9_-]{1,64})")
_OUTSIDE = re.compile(r"(https?://|mailto:)\S+", re.IGNORECASE)
_BY_TITLE = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")
_CONTAINERS = frozenset(
    "p h1 h2 h3 h4 h5 h6 blockquote ul ol li table thead tbody tr th td strong em s".split()  # noqa: SIM905
)


def page_tree(text: str) -> list[Node]:
    """Paragraphs, headings, lists, tables and pictures, and links within the table."""
    return [{"tag": "pre", "children": [text]}] if _too_slow(text) else _tree(_PAGES.parse(text))


def without_hidden_titles(text: str, known: Callable[[str], bool]) -> str:
    """Each `[[Title|words]]` whose title is not `known` becomes its words."""

    def rewritten(link: re.Match[str]) -> str:
        # In a table the bar is escaped.
        return link[2] if link[2] and not known(link[1].removesuffix("\\").strip()) else link[0]

    return _BY_TITLE.sub(rewritten, text)


def _too_slow(text: str) -> bool:
    """Each bracket is searched from, and a table pads every row to the width of its first."""
    lines = text.splitlines()
    cells = len(lines) * max((line.count("|") for line in lines), default=0)
    return text.count("[") > BRACKET_LIMIT or cells > CELL_LIMIT


def line_tree(text: str) -> list[Node]:
    """Emphasis, code, line breaks and links to the web."""
    return _tree(_LINES.parseInline(text))


def _tree(tokens: Iterable[Token]) -> list[Node]:
    root: list[Node] = []
    open_lists = [root]
    for token in _in_order(tokens):
        children = open_lists[-1]
        if token.nesting < 0:
            open_lists.pop()
        elif token.nesting > 0:
            node = _container(token) if len(open_lists) <= DEPTH_LIMIT else None
            children.extend([node] if node else [])
            open_lists.append(node["children"] if node else children)
        elif leaf := _leaf(token):
            if isinstance(leaf, str) and children and isinstance(children[-1], str):
                children[-1] += leaf
            else:
                children.append(leaf)
    return root


def _in_order(tokens: Iterable[Token]) -> Iterator[Token]:
    for token in tokens:
        yield from (token.children or []) if token.type == "inline" else [token]


def _container(token: Token) -> dict[str, Any] | None:
    address = str(token.attrs.get("href", ""))
    if inside := _INSIDE.fullmatch(address):
        return {"tag": inside[1], "to": inside[2], "children": []}
    if _OUTSIDE.fullmatch(address):
        return {"tag": "a", "to": address, "children": []}
    if token.tag == "ol":
        return {"tag": "ol", "to": str(token.attrs.get("start", 1)), "children": []}
    return (
        {"tag": token.tag, "children": []}
        if token.tag in _CONTAINERS and not token.hidden
        else None
    )


def _leaf(token: Token) -> Node:
    match token.type:
        case "softbreak" | "hardbreak" | "hr":
            return {"tag": token.tag, "children": []}
        case "code_inline":
            return {"tag": "code", "children": [token.content]}
        case "fence":
            return {"tag": "pre", "children": [token.content]}
        case "titled":
            return {"tag": "titled", "to": token.info, "children": [token.content]}
        case "image":
            address = str(token.attrs["src"])
            if picture := PICTURE.fullmatch(address):
                return {"tag": "picture", "to": picture[1], "children": [token.content]}
            if _OUTSIDE.fullmatch(address):
                return {"tag": "a", "to": address, "children": [token.content or address]}
    return token.content


def _link_by_title(state: StateInline, silent: bool) -> bool:
    """`[[Title]]` or `[[Title|words]]`. Each reader's client finds it among what they may read."""
    found = _BY_TITLE.match(state.src, state.pos, state.posMax)
    if found and not silent:
        token = state.push("titled", "", 0)
        token.info, token.content = found[1].strip(), found[2] or found[1]
    state.pos = found.end() if found else state.pos
    return bool(found)


class _Parser(MarkdownIt):
    def __init__(self, addresses: Iterable[re.Pattern[str]], without: list[str]) -> None:
        super().__init__("js-default", {"linkify": True, "maxNesting": 2 * DEPTH_LIMIT})
        self._addresses = tuple(addresses)
        self.disable(without)
        if self.linkify:
            self.linkify.set({"fuzzy_link": False, "fuzzy_email": False})

    def validateLink(self, url: str) -> bool:
        return any(each.fullmatch(url) for each in self._addresses)


# Indented code and link definitions would restyle or swallow a line that was typed as prose.
_PAGES = _Parser([_OUTSIDE, _INSIDE, PICTURE], without=["code", "reference"])
_PAGES.inline.ruler.before("link", "titled", _link_by_title)
_LINES = _Parser([_OUTSIDE], without=["image", "entity"])
