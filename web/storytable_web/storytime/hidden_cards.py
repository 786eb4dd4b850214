"""The cards that have been hidden from later games, and the way to bring them back."""

import htpy as h

from storytable.language import tr, trn
from storytable.storytime import ALL_BUILTIN, builtin_deck, without_marks
from storytable_web.kit.runtime.effects import Save, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.routes import SETTINGS
from storytable_web.kit.runtime.screen import Page, Step, World, tap, without_model
from storytable_web.kit.storage.save_types import DEVICE
from storytable_web.kit.widgets.controls import button, column, empty, panel, top_bar
from storytable_web.storytime.storage import HIDDEN, hidden_texts


@handler
def _unhide(model: None, world: World, number: int) -> Step[None]:
    texts = hidden_texts(world.store)
    left = texts[:number] + texts[number + 1 :]
    return Step(None, Save(HIDDEN, DEVICE, left), Toast(tr("That card can be dealt again.")))


def _languages() -> dict[str, str]:
    """By a card's text. Only that is kept of a hidden card, so its language is known only if it is ours."""
    decks = map(builtin_deck, reversed(ALL_BUILTIN))
    return {card.text: deck.language for deck in decks for card in deck.every_card}


def _view(world: World) -> Page:
    texts = hidden_texts(world.store)
    languages = _languages() if texts else {}
    lines = [
        h.li(class_="item")[
            h.div(dir="auto", lang=languages.get(text))[without_marks(text)],
            button(tr("Bring back"), tap(_unhide, number), look="quiet"),
        ]
        for number, text in enumerate(texts)
    ]
    body = panel(
        "",
        h.p[
            trn(
                "New games on this device leave out {n} card, and deal others instead.",
                "New games on this device leave out {n} cards, and deal others instead.",
                len(texts),
            )
        ],
        h.details[h.summary[tr("Show them")], h.ul(class_="items")[lines]],
    )
    none = empty("eye-off", tr("No cards are hidden. In a game, choose “Swap out a card” from the menu."))
    bar = top_bar(tr("Hidden cards"), SETTINGS)
    return Page(tr("Hidden cards"), [bar, column(body if texts else none, look="narrow")])


SCREEN = without_model(_view)
