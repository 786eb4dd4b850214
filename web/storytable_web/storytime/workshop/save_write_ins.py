"""Keeping the Fillers that players wrote during a game."""

from dataclasses import dataclass, replace

import htpy as h

from storytable.language import tr, trc, trn
from storytable.storytime import BadDeck, Card, Game, Kind, guess_forms, make_card, onlooker_view
from storytable_web.kit.runtime.effects import Go, IfSaved, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.runtime.screen import Page, Screen, Step, World, tap
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, column, empty, flag, icon, link, top_bar
from storytable_web.storytime import routes as storytime
from storytable_web.storytime.cards import face
from storytable_web.storytime.storage import DECKS, GAMES
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.library import Destination

_TITLE = tr("Keep your write-in Fillers")
_NAME = tr("Our write-ins")


@dataclass(frozen=True, kw_only=True)
class WriteIns(ScreenModel[None]):
    game_id: str
    cards: tuple[Card, ...]
    usual: Destination
    left_out: frozenset[Card] = frozenset()

    @property
    def kept(self) -> list[Card]:
        return [card for card in self.cards if card not in self.left_out]


def _as_filler(played: Card, language: str) -> Card:
    """Words that were typed for one form alone, as “einem Hund” is, are given their plain form."""
    if len(played.forms) == 1 and (typed := played.forms[0]).text == played.text:
        guess = guess_forms(typed.text, language, form=typed.form).card
        if guess.text != played.text:
            played = guess._replace(picture=played.picture)
    return make_card(Kind.FILLER, played.text, played.short, played.picture, forms=played.forms)


def _written_in(game: Game) -> tuple[Card, ...]:
    # As an onlooker sees it, for a Filler that still lies face down is a secret.
    stories = [*[finished.story for finished in game.finished], onlooker_view(game).story]
    fills = [fill for story in stories for fill in story.fills if fill.written and not fill.face_down]
    return tuple(dict.fromkeys([_as_filler(fill.as_played, game.deck.language) for fill in fills]))


def _open(world: World, id: str) -> WriteIns:
    game = world.store.need(GAMES, id).game
    usual = next((entry.id for entry in world.store.entries(DECKS.name) if entry.title == _NAME), "")
    return WriteIns(game_id=id, cards=_written_in(game), usual=Destination(usual, _NAME, game.deck.language))


@handler
def _toggle(model: WriteIns, world: World, at: int) -> WriteIns:
    return replace(model, left_out=model.left_out ^ {model.cards[at]})


@handler
def _keep(model: WriteIns, world: World) -> Step[WriteIns]:
    if not model.kept:
        raise BadDeck(tr("Choose at least one Filler to keep."))
    destination = model.usual.as_chosen(model)
    # The same words with a new drawing are a new card.
    there = {
        (card.text, picture) for card in destination.deck(world.store).cards for picture in ("", card.picture)
    }
    new = [card for card in model.kept if (card.text, card.picture) not in there]
    save, told = destination.adding(new, world), trn("Kept {n} Filler.", "Kept {n} Fillers.", len(new))
    if already := len(model.kept) - len(new):
        told += " " + trn("The deck already had {n}.", "The deck already had {n}.", already)
    done = replace(model, drafts={}, left_out=frozenset())
    return Step(done, save, IfSaved(Toast(told)), Go(storytime.deck_editor(save.id), replace=True))


def _choice(at: int, card: Card, kept: bool, language: str) -> h.Element:
    state = h.span(aria_hidden="true")[
        [icon("circle-check"), " ", trc("a write-in", "Keep")]
        if kept
        else [icon("circle"), " ", trc("a write-in", "Leave")]
    ]
    toggle = tap(_toggle, at).attribute
    return h.li[
        h.button(
            id=f"keep-{at}", type="button", class_="card filler", data_tap=toggle, aria_pressed=flag(kept)
        )[face(card.kind, card.text, card.text, state, card.picture, language)]
    ]


def _view(model: WriteIns, world: World) -> Page:
    bar = top_bar(_TITLE, storytime.game(model.game_id))
    if not model.cards:
        nothing = empty(
            "feather", tr("Nobody wrote a Filler in this game."), link(tr("Deck workshop"), routes.DECKS)
        )
        return Page(_TITLE, [bar, column(nothing)])
    cards = h.div[
        h.p[tr("These were written during the game. Tap any that you would rather leave behind.")],
        h.ul(class_="workshop-cards", data_arrows=True)[
            [
                _choice(at, card, card not in model.left_out, model.usual.language)
                for at, card in enumerate(model.cards)
            ]
        ],
    ]
    label = trn("Keep {n} Filler", "Keep {n} Fillers", len(model.kept))
    keep = button(label, symbol="plus", look="primary wide", id="keep", blocked=not model.kept)
    form = forms.form(
        tap(_keep), model.usual.as_chosen(model).fields(world.store), keep, look="panel workshop-accept"
    )
    return Page(_TITLE, [bar, column(h.div(class_="workshop-preview")[cards, form], look="wide")])


SCREEN = Screen(_open, _view, lambda fresh, left: replace(fresh, drafts=left.drafts, left_out=left.left_out))
