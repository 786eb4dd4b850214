"""The cards that have been hidden from later games, and the way to bring them back."""

import htpy as h

from storytable.words import counted
from storytable_web.kit.effects import Save, Toast
from storytable_web.kit.legacy import Message, say
from storytable_web.kit.screen import Page, Step, World, still
from storytable_web.kit.widgets import button, column, empty, panel, top_bar
from storytable_web.storytime.storage import HIDDEN, hidden_texts


def _view(world: World) -> Page:
    texts = hidden_texts(world.store)
    lines = [
        h.li(class_="item")[
            h.div(dir="auto")[text], button("Bring back", say("unhide", number), look="quiet")
        ]
        for number, text in enumerate(texts)
    ]
    body = panel(
        "",
        h.p[f"New games on this device leave out {counted(len(texts), 'card')}, and deal others instead."],
        h.details[h.summary["Show them"], h.ul(class_="items")[lines]],
    )
    none = empty("eye-off", "No cards are hidden. In a game, choose “Swap out a card” from the menu.")
    bar = top_bar("Hidden cards", "/settings")
    return Page("Hidden cards", [bar, column(body if texts else none, look="narrow")])


HIDDEN_CARDS = still(_view)


@HIDDEN_CARDS.on("unhide")
def _unhide(model: None, message: Message, world: World) -> Step[None]:
    texts, number = hidden_texts(world.store), message.number()
    left = texts[:number] + texts[number + 1 :]
    return Step(None, Save(HIDDEN, "device", left), Toast("That card can be dealt again."))
