"""Messages, regions and the other parts that every screen is built from."""

import re
import subprocess
import sys
from enum import Enum
from importlib import import_module
from pathlib import Path

import htpy as h
import pytest

from storytable import storytime as st
from storytable_web.app import ROUTES
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.messages import handler, read_message
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.regions import Renderer, expanded, list_item, region
from storytable_web.kit.runtime.screen import Screen, changed, tap


@handler
def anything(model, world, *arguments):
    return model


@pytest.mark.parametrize(
    "argument", ["a b%20\"<'", "", -1, True, None, st.Kind.END, st.Place(2, None), ((1, "x"), st.Place(0, 1))]
)
def test_an_argument_comes_back_from_the_page_as_it_went(argument):
    (back,) = read_message(tap(anything, argument).attribute).arguments
    assert repr(back) == repr(argument)


def test_a_field_gives_its_value_typed_and_first():
    field = changed(anything, 3)
    assert read_message(field.attribute("flag"), "on").arguments == (True, 3)
    assert read_message(field.attribute("text"), "half \ud83d").arguments == ("half ", 3)
    assert read_message(field.attribute_among([None, *st.Level]), "expert").arguments[0] is st.Level.EXPERT


def test_a_message_that_nothing_handles_is_an_error():
    with pytest.raises(TypeError, match="not marked"):
        _ = tap(lambda model, world: model).attribute
    with pytest.raises(LookupError):
        read_message('["no.such",null]')


def test_mypy_checks_a_message_from_the_control_to_its_handler(tmp_path):
    source = """
from storytable_web.kit.widgets.fields import switch
from storytable_web.kit.runtime.screen import World, changed, tap
from storytable_web.kit.widgets.controls import button, link
def place(model: int, world: World, at: int) -> int: return at
button("Right", tap(place, 1))
button("Wrong type", tap(place, "1"))
button("Too few", tap(place))
button("A string", "place 1")
link("A string", "/decks")
def name(model: int, world: World, text: str) -> int: return model
switch("Not a flag", changed(name), True)
"""
    (tmp_path / "screen.py").write_text(source)
    command = [sys.executable, "-m", "mypy", str(tmp_path / "screen.py")]
    report = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True).stdout
    assert {int(line.split(":")[1]) for line in report.splitlines() if ": error" in line} == {7, 8, 9, 10, 12}


def test_a_region_is_drawn_and_sent_only_when_its_inputs_change():
    drawn, known = [], {}

    @region
    def line(word):
        drawn.append(word)
        return h.li[word]

    @region
    def lines(words):
        drawn.append(words)
        return h.ul[[line(word) for word in words]]

    def show(*words):
        drawn.clear()
        frame = renderer.frame(h.main[lines(words)])
        known.update(frame.fresh)
        assert expanded(frame.html, known) == str(h.main[h.ul[[h.li[word] for word in words]]])
        assert len(frame.fresh) == len(drawn)
        return drawn

    renderer = Renderer()
    assert show("a", "<!--region 0-->") == [("a", "<!--region 0-->"), "a", "<!--region 0-->"]
    assert show("a", "<!--region 0-->") == []
    assert show("c", "a") == [("c", "a"), "c"]


def test_list_items_past_the_limit_wait_for_a_later_frame_even_inside_a_region():
    line = list_item(lambda word: h.li[word])
    lines = region(lambda words: h.ul[[line(word) for word in words]])
    renderer, known = Renderer(), {}

    def show(words, most_items):
        frame = renderer.frame(lines(words), most_items)
        known.update(frame.fresh)
        html = expanded(frame.html, known).replace('<li class="waiting">', "<li>-")
        return re.sub("<.*?>", "", html), renderer.waiting

    assert [show("abcde", 2) for _ in range(3)] == [("ab---", 3), ("abcd-", 1), ("abcde", 0)]
    assert show("vwxde", 2) == ("vw-de", 1)
    assert show("lmnop", None) == ("lmnop", 0)


def test_a_memo_works_again_only_for_other_arguments():
    asked = []
    total = memo(lambda numbers: asked.append(numbers) or sum(numbers))
    assert [total([1, 2]), total([1, 2]), total([4])] == [3, 3, 4] and asked == [[1, 2], [4]]


def test_what_is_typed_in_a_dialog_goes_with_it():
    rename = Enum("Shown", "RENAME").RENAME
    model = ScreenModel().with_draft("name", "Fox").showing(rename).with_draft("new", "Owl")
    assert (model.draft("new"), model.closed().draft("new"), model.closed().draft("name")) == (
        "Owl",
        "",
        "Fox",
    )


@pytest.mark.parametrize("pattern", ROUTES)
def test_every_route_names_a_screen(pattern):
    target = ROUTES[pattern]
    assert isinstance(import_module(f"storytable_web.{target.module}").SCREEN, Screen)
