"""The fields in which a Filler is written, so that it fits its blank and wherever it is named again."""

from typing import Any, NamedTuple
from zlib import crc32

import htpy as h
from htpy import Node

from storytable import storytime as st
from storytable.language import tr
from storytable.storytime.cards.card import MAX_LETTERS
from storytable.storytime.cards.languages import is_english
from storytable_web.kit.runtime.effects import Effect, Focus, Toast
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.model import ScreenModel
from storytable_web.kit.widgets import forms
from storytable_web.kit.widgets.controls import button, row
from storytable_web.kit.widgets.fields import text_field
from storytable_web.storytime import cards

DRAFT = "filler"
_guess_forms = memo(st.guess_forms)  # Nearly every part of the dialog asks for it.


class OwnWords(NamedTuple):
    """What has been typed in the model's drafts, for that blank of the story."""

    model: ScreenModel[Any]
    deck: st.Deck
    story: st.Story
    place: st.Place

    @property
    def typed(self) -> str:
        return " ".join(self.model.draft(DRAFT).split())

    @property
    def form(self) -> str:
        return self.story.form_at(self.place)

    @property
    def guess(self) -> st.Guess:
        return _guess_forms(self.typed, self.story.language, self.deck.forms_asked, self.form)

    @property
    def star_forms(self) -> tuple[str, ...]:
        """Those to ask for, if this may become the star. A Stage that is still to come may have no blank."""
        first = next(at for at, segment in enumerate(self.story.segments) if segment.fills)
        if not (self.typed and self.deck.forms_asked) or self.place != st.Place(first, 0):
            return ()
        if self.story.need.stage and all(card.shape != (st.Kind.STAGE, 0) for card in self.deck.cards):
            return ()
        return ("", *self.deck.forms_asked)

    def key(self, name: str, reading: str = "") -> str:
        """Of a draft that holds only for these words, so that other words get a fresh guess."""
        return f"{name}-{crc32(f'{self.typed}|{self.form}|{reading}'.encode(errors='replace'))}"

    @property
    def chosen(self) -> str:
        """The reading's name. There is none while only a person can tell which is right."""
        guess = self.guess
        return self.model.draft(self.key("reading"), "" if guess.undecided else next(iter(guess.readings)))

    @property
    def must_choose(self) -> bool:
        return bool(self.star_forms and self.guess.undecided and not self.chosen)

    @property
    def reading(self) -> st.Card:
        """The guess that has been chosen. In the blank itself, the words stay as they were typed."""
        card = self.guess.readings.get(self.chosen, self.guess.card)
        here = card.in_form(self.form)
        return card if _same(here.text, self.typed) else card.with_form(here._replace(text=self.typed))

    def star_name(self, form: str) -> tuple[str, str]:
        """Its draft's key, and its words."""
        card = self.reading
        key = self.key(f"star-{form}", self.chosen)
        return key, self.model.draft(key, st.short_name(card, self.story.language, form))

    @property
    def filler(self) -> st.Card:
        """A guess that nobody is shown is used only if it is sure."""
        if asked := self.star_forms:
            card = self.reading
            for form in asked:
                card = card.with_form(card.in_form(form)._replace(short=self.star_name(form)[1].strip()))
            return card
        if is_english(self.story.language):
            return st.Card(st.Kind.FILLER, self.typed)
        card = self.reading
        return card if self.guess.sure else st.Card(st.Kind.FILLER, st.text_in(card, self.form))


def unfinished(own: OwnWords) -> list[Effect]:
    """What to ask before the words can be played."""
    return [Toast(tr("Choose which is right first.")), Focus("own-star")] if own.must_choose else []


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _star_line(own: OwnWords, code: str) -> Node:
    form, (key, words) = st.form_of(code, own.story.language), own.star_name(code)
    before, _, after = st.without_marks(form.sample).partition(st.BLANK)
    field = text_field(
        form.question, forms.draft(key), words, most=MAX_LETTERS, hide_label=True, mid_sentence=True
    )
    return h.li[h.span[before], field, h.span[after]]


def _star(own: OwnWords) -> Node:
    if not (asked := own.star_forms):
        return None
    draft = forms.draft(own.key("reading"))
    readings = [
        button(name, draft.given(name), look="chip", id=f"reading-{at}", pressed=name == own.chosen)
        for at, name in enumerate(own.guess.readings)
    ]
    again = tr("Other cards will name it again. Does that sound right?")
    return h.div(id="own-star", class_="own-star", tabindex="-1")[
        h.p[tr("Which is right?") if own.must_choose else again],
        h.div(lang=own.story.language)[
            len(readings) > 1 and row(readings),
            not own.must_choose and h.ul[[_star_line(own, code) for code in asked]],
        ],
    ]


def own_fields(own: OwnWords, autofocus: bool = True, label: str = "") -> Node:
    """The sentence as it would read, the field, and for a star, its names."""
    language, form, typed = own.story.language, own.form, own.typed
    question = st.form_of(form, language).question if own.deck.forms_asked else ""
    shown = own.filler if typed else st.Card(st.Kind.FILLER, "…")
    sentence = cards.sentence(own.story.with_card(shown, own.place, 0).segments[own.place.at])
    example = st.text_in(st.samples(language).fillers[0], form)
    field = text_field(
        label or tr("Your Filler"),
        forms.draft(DRAFT),
        own.model.draft(DRAFT),
        most=MAX_LETTERS,
        placeholder=tr("Name it, as in “{example}”", example=example),
        hide_label=True,
        autofocus=autofocus,
        mid_sentence=True,
    )
    fitted = st.text_in(own.guess.card, form) if typed else ""
    mend = not _same(fitted, typed) and button(
        tr("Do you mean “{words}”?", words=fitted),
        forms.draft(DRAFT).given(fitted),
        look="chip",
        id="own-mend",
    )
    return [
        h.p(class_="prose", dir="auto", lang=language)[sentence],
        not is_english(language)
        and h.p(class_="own-hint")[
            question and [h.b(lang=language)[question], " "], tr("Name just one person or thing.")
        ],
        field,
        mend,
        _star(own),
    ]
