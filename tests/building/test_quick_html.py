import htpy as h
import pytest
from hypothesis import given
from hypothesis import strategies as some
from markupsafe import Markup

from storytable_web import app, quick_html

TEXTS = some.text("ab <>&\"'é", max_size=4)
VALUES = TEXTS | TEXTS.map(Markup) | some.sampled_from([None, True, False, 0, 7])
ATTRIBUTES = some.dictionaries(
    some.sampled_from(["id", "class_", "data_tap", "for_", "_"]), VALUES, max_size=3
)
CLASSES = some.sampled_from([{}, {}, {"class_": ["a", None, {"<b>": True, "c": False}]}, {"class_": []}])
SHAPES = ["list", "tuple", "generator", "function", "fragment", "element", "shorthand", "void", "page"]
PLANS = some.recursive(
    VALUES,
    lambda inner: some.tuples(some.sampled_from(SHAPES), ATTRIBUTES, CLASSES, some.lists(inner, max_size=4)),
)


def build(plan):
    if not isinstance(plan, tuple):
        return plan
    shape, attributes, classes, inner = plan
    children, attributes = [build(each) for each in inner], attributes | classes
    return {
        "list": lambda: children,
        "tuple": lambda: tuple(children),
        "generator": lambda: (child for child in children),
        "function": lambda: lambda: children,
        "fragment": lambda: h.fragment[children],
        "element": lambda: h.p(**attributes)[children[0] if len(children) == 1 else children],
        "shorthand": lambda: h.p(".a", {"x": "<"}, **attributes)[children],
        "void": lambda: h.input(**attributes),
        "page": lambda: h.html(**attributes)[children],
    }[shape]()


def by_htpy(draw):
    """conftest.py has installed the short cuts."""
    with pytest.MonkeyPatch.context() as patch:
        for (kind, name), method in quick_html.REPLACED.items():
            assert getattr(kind, name) is not method
            patch.setattr(kind, name, method)
        return draw()


@given(PLANS)
def test_any_tree_is_drawn_as_htpy_draws_it(plan):
    def draw():
        return str(h.div[build(plan)])

    assert draw() == by_htpy(draw)


def test_real_screens_are_drawn_as_htpy_draws_them():
    assert app.prerendered() == by_htpy(app.prerendered)


def test_text_is_escaped_once():
    drawn = str(h.p(title="\"<'&")["<b>Fox</b> & ", Markup("<br>"), 0])
    assert drawn == '<p title="&#34;&lt;&#39;&amp;">&lt;b&gt;Fox&lt;/b&gt; &amp; <br>0</p>'


def test_what_is_not_a_child_is_still_refused():
    with pytest.raises(TypeError, match="not a valid child"):
        str(h.p[b"bytes"])
