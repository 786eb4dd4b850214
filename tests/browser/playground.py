"""A screen that uses every part of the bridge. test_bridge.py runs this file in the page's Python."""

import sys
from types import SimpleNamespace
from typing import NamedTuple

import htpy as h

from storytable_web import app
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.routes import Target
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, Step, changed, tap
from storytable_web.kit.widgets.controls import button, column, file_button, heading, link, row
from storytable_web.kit.widgets.fields import select, switch, text_field
from storytable_web.kit.widgets.forms import form


class Model(NamedTuple):
    count: int = 0
    text: str = ""
    colour: str = "red"
    on: bool = False
    dialog: bool = False
    log: str = ""


def draw(canvas):
    canvas.resize(40, 20)
    canvas.box(0, 0, canvas.measure("Fox", "16px Literata"), 20, 4, "red")
    canvas.write("Fox", 0, 16, "16px Literata", "white")


@handler
def count(model, world):
    return model._replace(count=model.count + 1)


@handler
def put(model, world, value, name):
    return model._replace(**{name: value})


@handler
def submit(model, world):
    return model._replace(text="", log=model.text)


@handler
def effect(model, world, name):
    return Step(model, EFFECTS[name])


@handler
def log(model, world, number):
    return model._replace(log=f"{model.log} {number}")


@handler
def take_file(model, world, file):
    return model._replace(log=f"{file.name} {file.read().hex()}")


@handler
def leave(model, world, replace):
    return Step(model, fx.Go("/blog", replace))


@handler
def fail(model, world):
    return model._replace(count=model.count // 0)


EFFECTS = {
    "announce": fx.Announce("Hear this."),
    "insert": fx.Insert("do-put-text", "___"),
    "download": fx.Download("żaba.txt", "„Żaba”", "text/plain"),
    "picture": fx.DrawPicture("fox.png", ("16px Literata",), draw),
    "copy": fx.Copy("Copied words"),
    "speak": fx.Speak(("One.", "Two."), changed(log)),
    "later": fx.After(300, tap(count)),
}


@region
def lamp(on):
    return h.div(id="lamp")[switch("Lamp", changed(put, "on"), on)]


@region
def sign():
    return h.div(id="sign")[h.b["Keep off"]]


@region
def bench():
    return h.p(class_="bench")[h.i["Wet paint"]]


@region
def corner():
    return h.div(class_="corner")[bench()]


@region
def tally(count):
    return h.p(class_="tally")[count // 2]


def view(model, world):
    here, there = (sign(), h.div["Grass"]) if model.count % 2 else (h.div["Grass"], sign())
    counting = tap(count)
    body = column(
        heading("Playground"),
        row(h.section[here], h.article[there]),
        row(corner(), h.aside[model.count % 2 == 1 and bench()], tally(model.count)),
        # A new button takes the old one's place, as the next player's curtain does.
        row(button(f"Step {model.count}", counting, id=f"step-{model.count}")),
        row(button("Again", counting, id="again", repeat=True), h.output[model.count]),
        h.button(id="curtain", type="button", data_tap=counting.attribute, data_guarded=True)["Curtain"],
        form(tap(submit), text_field("Text", changed(put, "text"), model.text), button("Send")),
        select("Colour", changed(put, "colour"), [("red", "Red"), ("blue", "Blue")], model.colour),
        lamp(model.on),
        h.details[h.summary["More"], h.p[f"Inside {model.count}"]],
        h.div(id="scroller", class_="code", tabindex="0")[[h.p[line, " ", model.count] for line in range(9)]],
        h.div(class_="row", data_arrows=True)[[button(name, tap(effect, name)) for name in EFFECTS]],
        row(
            button("Open", tap(put, True, "dialog")),
            button("Break", tap(fail)),
            link("Home", "/"),
            file_button("File", changed(take_file)),
        ),
        h.p(id="log", data_awake=model.on)[model.log],
    )
    inside = (
        text_field("Copy", changed(put, "log"), model.text, autofocus=True),
        button("Say", tap(effect, "announce"), id="say"),
        button("Leave", tap(leave, False)),
        button("Replace", tap(leave, True)),
    )
    box = Dialog("Box", inside, close=tap(put, False, "dialog"))
    return Page("Playground", body, box if model.dialog else None)


if __name__ == "in the page":
    sys.modules["storytable_web.playground"] = SimpleNamespace(SCREEN=Screen(lambda *_: Model(), view))
    app.ROUTES["/playground"] = Target("playground")
