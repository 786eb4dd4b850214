"""A screen that uses every part of the bridge. test_bridge.py runs this file in the page's Python."""

from typing import NamedTuple

import htpy as h

from storytable_web import app
from storytable_web.kit import effects as fx
from storytable_web.kit.fields import select, switch, text_field
from storytable_web.kit.loop import Area
from storytable_web.kit.screen import Page, Screen, Step
from storytable_web.kit.widgets import button, column, dialog, file_button, heading, link, row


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


EFFECTS = {
    "announce": fx.Announce("Hear this."),
    "insert": fx.Insert("do-text", "___"),
    "download": fx.Download("żaba.txt", "„Żaba”", "text/plain"),
    "picture": fx.Picture("fox.png", ("16px Literata",), draw),
    "copy": fx.Copy("Copied words"),
    "speak": fx.Speak(("One.", "Two."), "log"),
    "later": fx.After(300, "count"),
}


def view(model, world):
    form = h.form(data_submit="submit")[text_field("Text", "text", model.text), button("Send")]
    body = column(
        heading("Playground"),
        # A new button takes the old one's place, as the next player's curtain does.
        row(button(f"Step {model.count}", "count", id=f"step-{model.count}")),
        row(button("Again", "count", id="again", repeat=True), h.output[model.count]),
        h.button(id="curtain", type="button", data_tap="count", data_guarded=True)["Curtain"],
        form,
        select("Colour", "colour", [("red", "Red"), ("blue", "Blue")], model.colour),
        switch("Lamp", "lamp", model.on),
        h.details[h.summary["More"], h.p[f"Inside {model.count}"]],
        h.div(id="scroller", class_="code", tabindex="0")[[h.p[line, " ", model.count] for line in range(9)]],
        h.div(class_="row", data_arrows=True)[[button(name, f"effect {name}") for name in EFFECTS]],
        row(
            button("Open", "dialog"), button("Break", "break"), link("Home", "/"), file_button("File", "file")
        ),
        h.p(id="log", data_awake=model.on)[model.log],
    )
    inside = (
        text_field("Copy", "copy", model.text, autofocus=True),
        button("Say", "effect announce", id="say"),
    )
    return Page("Playground", [body, model.dialog and dialog("Box", "dialog", inside)])


SCREEN = Screen(lambda world, rest: Model(), view)
SCREEN.handlers |= {
    "count": lambda model, *_: Step(model._replace(count=model.count + 1)),
    "text": lambda model, message, _: model._replace(text=message.value),
    "submit": lambda model, message, _: model._replace(text="", log=message.fields["text"]),
    "colour": lambda model, message, _: model._replace(colour=message.value),
    "lamp": lambda model, message, _: model._replace(on=bool(message.value)),
    "dialog": lambda model, *_: model._replace(dialog=not model.dialog),
    "effect": lambda model, message, _: Step(model, EFFECTS[message.text()]),
    "log": lambda model, message, _: model._replace(log=f"{model.log} {message.text()}"),
    "file": lambda model, message, _: model._replace(log=f"{message.file.name} {message.file.read().hex()}"),
    "break": lambda model, *_: model._replace(count=model.count // 0),
}

if __name__ == "in the page":
    app.AREAS["playground"] = Area((), lambda: {"/playground": SCREEN})
