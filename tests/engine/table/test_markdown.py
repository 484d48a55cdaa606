import random

import pytest

from turnbuckle_engine.table.markdown import DEPTH_LIMIT, line_tree, page_tree


def node(tag, *children, to=None):
    return {"tag": tag, "children": list(children)} | ({"to": to} if to else {})


def test_a_page_has_blocks_pictures_and_links():
    text = "# Hi\n3. **a** [[The inn|inn]]\n\n![Seal](picture:s-1) [b](page:p)[c](scene:s)"
    item = node("li", node("strong", "a"), " ", node("titled", "inn", to="The inn"))
    links = node("page", "b", to="p"), node("scene", "c", to="s")
    assert page_tree(text) == [
        node("h1", "Hi"),
        node("ol", item, to="3"),
        node("p", node("picture", "Seal", to="s-1"), " ", *links),
    ]


def test_a_line_has_no_blocks_and_finds_addresses():
    address = "https://example.org/a_b_c"
    assert line_tree(f"# *a*\n{address}.") == [
        "# ", node("em", "a"), node("br"), node("a", address, to=address), "."
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "[a](javascript:alert(1))",
        "[a](api/tables)",
        "![a](data:image/png;base64,AAAA)",
        "[Ana]: hello",
        "notes.md",
    ],
)
def test_whatever_is_not_allowed_stays_text(text):
    assert (page_tree(text), line_tree(text)) == ([node("p", text)], [text])


def test_a_picture_on_another_site_is_only_a_link():
    address = "https://example.org/a.png"
    assert page_tree(f"![a]({address})") == [node("p", node("a", "a", to=address))]


@pytest.mark.parametrize(
    "text", ["[" * 20_000, "|a" * 200 + "\n" + "|-" * 200 + "\na" * 9000], ids=["brackets", "cells"]
)
def test_a_text_that_would_hold_up_the_server_is_shown_as_typed(text):
    assert page_tree(text) == [node("pre", text)]


def depth(tree):
    return max((1 + depth(each["children"]) for each in tree if isinstance(each, dict)), default=0)


def test_any_text_gives_a_shallow_tree():
    bits = [*"*_`[]()>#-|!\\\n ~a", "[[", "]]", "](page:a)", "](picture:a)", "http://a.b", "```"]
    choose = random.Random(1).choices
    texts = ["*" * 400 + "a" + "*" * 400, ">" * 400 + "a"]
    for text in texts + ["".join(choose(bits, k=40)) for _ in range(150)]:
        assert max(depth(page_tree(text)), depth(line_tree(text))) <= DEPTH_LIMIT + 1
