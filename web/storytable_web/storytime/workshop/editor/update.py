"""Opening a deck, writing on a card, and changing the deck as a whole."""

from dataclasses import replace

from storytable.language import tr
from storytable.storytime import (
    BLANK,
    STAR,
    BadCard,
    BadDeck,
    Card,
    Deck,
    Kind,
    as_typed,
    forms_asked,
    language_tag,
    make_card,
    mark_typed,
    without_marks,
)
from storytable.storytime.balance import Trial, warnings
from storytable.storytime.cards.languages import language_of
from storytable.words import tidy
from storytable_web.kit.runtime.effects import (
    After,
    Announce,
    Delete,
    Effect,
    Focus,
    Insert,
    Reveal,
    Save,
    Toast,
)
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.storytime.storage import DECKS, deck_at
from storytable_web.storytime.workshop.editor.model import (
    CARDS_HEADING,
    LARGE,
    PAGE,
    Editor,
    Mark,
    Only,
    advice_on,
    card_id,
    fitted,
    folded_texts,
    lack_of_forms,
)
from storytable_web.storytime.workshop.editor.sample import sample_from
from storytable_web.storytime.workshop.filler_forms import places_lacking, with_text
from storytable_web.storytime.workshop.library import check_room, deck_size, free_name
from storytable_web.storytime.workshop.parts import PAINT
from storytable_web.storytime.workshop.storage import DRAFTS, Change, Draft

# Simulated games wait for a pause, so that they do not compete with taps and typing.
_PAUSE = 500

_ADDED = {
    Kind.STAGE: tr("Stage added."),
    Kind.BRIDGE: tr("Bridge added."),
    Kind.END: tr("End added."),
    Kind.FILLER: tr("Filler added."),
}
WHY_NOT = "why-not"
NOT_ON_A_FILLER = {
    Mark.BLANK: tr("A Filler goes into a blank, so it cannot have one. Stages, Bridges and Ends can."),
    Mark.STAR: tr(
        "The star is the first Filler in a story. Only a Stage, a Bridge or an End can name it again."
    ),
}


def open(world: World, id: str) -> Step[Editor]:
    deck = deck_at(world.store, id)
    large = len(deck.every_card) > LARGE
    only_plot = deck.title_cards[0].title if len(deck.title_cards) == 1 else ""
    unbegun = Draft(Card(Kind.STAGE, "", plot=only_plot)) if only_plot else Draft()
    writing = fitted(world.store.readable(DRAFTS, id) or unbegun, deck)
    editor = Editor(
        id=id,
        deck=deck,
        advice=advice_on(deck, wording=not large),
        sample=sample_from(deck, world.seed),
        writing=writing,
    )
    return Step(
        sampled(editor),
        After(_PAUSE, tap(_in_a_pause, 0)),
        After(50, tap(_proofread, 0)) if large else None,
        None if deck.cards else Focus(editor.typed_id),
    )


def sampled(editor: Editor, seed: int | None = None) -> Editor:
    """With a sample story in the plot of the card that is being written. A seed asks for another story."""
    if seed is None and editor.sample.plot.title == editor.typed.plot:
        return editor
    return replace(editor, sample=sample_from(editor.deck, seed or editor.sample.seed, editor.typed.plot))


def resume(fresh: Editor, left: Editor) -> Editor:
    removed = left.removed if left.deck == fresh.deck else ()
    if not (fresh.writing.begun or left.writing.begun):
        fresh = sampled(replace(fresh, writing=fitted(left.writing, fresh.deck), plot_page=left.plot_page))
    return replace(
        fresh, search=left.search, only=left.only, page=left.page, removed=removed, drafts=left.drafts
    )


def _stored_draft(editor: Editor) -> Effect:
    if editor.writing.begun:
        return Save(DRAFTS, editor.id, editor.writing)
    return Delete(DRAFTS, editor.id, for_good=True)


def active(editor: Editor, *effects: Effect | None) -> Step[Editor]:
    """Put off what is left of the slow work until the next pause."""
    if not editor.advice_due and (editor.advice.unplayable or (editor.trial and editor.trial.done)):
        return Step(editor, *effects)
    editor = replace(editor, activity=editor.activity + 1)
    return Step(editor, After(_PAUSE, tap(_in_a_pause, editor.activity)), *effects)


def drafted(editor: Editor, writing: Draft, *effects: Effect | None) -> Step[Editor]:
    editor = sampled(replace(editor, writing=writing, problem="", refused_mark=None))
    return active(editor, _stored_draft(editor), *effects)


def typing(editor: Editor, card: Card, *effects: Effect | None) -> Step[Editor]:
    new, change, plot = editor.writing
    if plot:
        now = plot.now._replace(title=card.text, picture=card.picture)
        return drafted(editor, Draft(new, None, plot._replace(now=now)), *effects)
    return drafted(editor, Draft(new, change._replace(now=card)) if change else Draft(card), *effects)


def _refused(editor: Editor, error: BadCard | BadDeck) -> Step[Editor]:
    return Step(
        replace(editor, problem=str(error), refused_mark=None), Announce(str(error)), Focus(editor.typed_id)
    )


def saved(editor: Editor, *effects: Effect | None, at_once: bool = False) -> Step[Editor]:
    editor = sampled(editor)
    if len(editor.deck.every_card) > LARGE and not at_once:
        # Writing it out takes longer than a frame. Until then, the stored draft still holds the card.
        return active(editor, After(PAINT, tap(_save)), *effects)
    return active(editor, Save(DECKS, editor.id, editor.deck), _stored_draft(editor), *effects)


@handler
def _save(editor: Editor, world: World) -> Step[Editor]:
    return Step(editor, Save(DECKS, editor.id, editor.deck), _stored_draft(editor))


def nearest(editor: Editor, at: int) -> str:
    """Where the focus goes in the list: to the card on show that is nearest to this place."""
    shown = editor.paged.items
    return card_id(min(shown, key=lambda other: (abs(other - at), other))) if shown else CARDS_HEADING


@handler
def write(editor: Editor, world: World, text: str) -> Step[Editor]:
    was = editor.writing.change and editor.writing.change.was
    return typing(editor, with_text(editor.typed, text, was, editor.deck.language))


def _as_kind(editor: Editor, kind: Kind, *effects: Effect) -> Step[Editor]:
    was = editor.typed
    marked = without_marks(mark_typed(was.text))
    if kind is not Kind.FILLER or (BLANK not in marked and STAR not in marked):
        return typing(editor, was._replace(kind=kind), *effects)
    filler = was._replace(kind=kind, text=tidy(marked.replace(BLANK, "").replace(STAR, "")))
    said = tr("A Filler has no blanks and no star, so they were taken out.")
    return typing(editor, filler, Toast(said, tr("Undo"), tap(_change_back, filler, was)), *effects)


@handler
def _change_back(editor: Editor, world: World, filler: Card, was: Card) -> Step[Editor]:
    if editor.typed != filler:
        raise BadCard(tr("The card has changed since then."))
    return typing(editor, was)


@handler
def choose_kind(editor: Editor, world: World, kind: Kind, place: str) -> Step[Editor]:
    """`place` only tells the ids in the dialog from those behind it."""
    return _as_kind(editor, kind)


@handler
def choose_plot(editor: Editor, world: World, title: str, place: str) -> Step[Editor]:
    return typing(
        editor if editor.writing.change else replace(editor, page=0), editor.typed._replace(plot=title)
    )


@handler
def write_next(editor: Editor, world: World, kind: Kind) -> Step[Editor]:
    return _as_kind(editor, kind, Focus(editor.typed_id), Reveal(editor.typed_id))


@handler
def insert(editor: Editor, world: World, mark: Mark) -> Step[Editor]:
    if editor.typed.kind is not Kind.FILLER:
        return Step(editor, Insert(editor.typed_id, as_typed(BLANK if mark is Mark.BLANK else STAR)))
    return Step(replace(editor, refused_mark=mark), Announce(NOT_ON_A_FILLER[mark]), Reveal(WHY_NOT))


@handler
def insert_in_bridge(editor: Editor, world: World, mark: Mark) -> Step[Editor]:
    bridge = typing(
        editor, editor.typed._replace(kind=Kind.BRIDGE), Announce(tr("This card is now a Bridge."))
    )
    return Step(bridge.model, *bridge.effects, *insert(bridge.model, world, mark).effects)


@handler
def shuffle(editor: Editor, world: World) -> Editor:
    return sampled(editor, world.seed)


def made(editor: Editor) -> Card:
    typed = editor.completed(editor.typed)
    if not typed.text.strip():
        raise BadCard(tr("Write something on the card first."))
    if editor.must_choose(editor.typed):
        raise BadCard(tr("Choose which is right first."))
    if typed.kind is Kind.FILLER:
        return make_card(typed.kind, typed.text, typed.short, typed.picture, forms=typed.forms)
    return make_card(
        typed.kind, typed.text, picture=typed.picture if editor.pictured(typed) else "", plot=typed.plot
    )


@handler
def add(editor: Editor, world: World) -> Step[Editor]:
    try:
        card = made(editor)
        check_room(editor.deck, 1)
    except (BadCard, BadDeck) as error:
        return _refused(editor, error)
    deck = replace(editor.deck, cards=(*editor.deck.cards, card))
    added = f"{_ADDED[card.kind]} {deck_size(deck)}"
    newly_asked = [form for form in forms_asked([card]) if form not in editor.asked]
    if language_of(deck.language).forms and (lacking := places_lacking(deck, newly_asked)):
        added += f" {lack_of_forms(len(lacking))}"
    unmoved = {at: said for at, said in editor.advice.warnings.items() if at < len(editor.deck.cards)}
    only = Kind.FILLER if editor.plot and not card.plot else Only.ALL
    writing = Draft(Card(card.kind, "", plot=editor.plot))
    editor = replace(
        editor.holding(deck, unmoved), writing=writing, added=added, search="", only=only, page=0
    )
    editor = sampled(editor, world.seed)
    return saved(editor, Announce(added), Focus(editor.typed_id))


@handler
def edit(editor: Editor, world: World, at: int) -> Step[Editor]:
    card = editor.deck.every_card[at]
    return drafted(
        editor, editor.writing._replace(change=Change(at, card, card._replace(text=as_typed(card.text))))
    )


@handler
def close_edit(editor: Editor, world: World) -> Step[Editor]:
    new, change, _ = editor.writing
    if change is None or change.untouched:
        return drafted(editor, Draft(new))
    offer = Toast(tr("The card was left as it was."), tr("Keep editing"), tap(_edit_again, change))
    return drafted(editor, Draft(new), offer)


@handler
def _edit_again(editor: Editor, world: World, change: Change) -> Step[Editor]:
    return drafted(editor, fitted(editor.writing._replace(change=change), editor.deck))


def _changed(deck: Deck, at: int, card: Card, as_copy: bool) -> tuple[Deck, int]:
    """And the card's place. A spare is dealt from now on, unless it can still lend its words as it did."""
    cards, spares, spare = list(deck.cards), list(deck.spares), at - len(deck.cards)
    if spare < 0:
        at += as_copy
        cards[at : at + (not as_copy)] = [card]
    elif card.plot and card.shape == spares[spare].shape and not as_copy:
        spares[spare] = card
    else:
        check_room(deck, 1)
        at = len(cards)
        cards.append(card)
        del spares[spare : spare + (not as_copy)]
    return replace(deck, cards=tuple(cards), spares=tuple(spares)), at


@handler
def save_edit(editor: Editor, world: World, as_copy: bool) -> Editor | Step[Editor]:
    new, change, _ = editor.writing
    if change is None:
        return editor
    try:
        card = made(editor)
        check_room(editor.deck, int(as_copy))
        deck, at = _changed(editor.deck, change.at, card, as_copy)
    except (BadCard, BadDeck) as error:
        return _refused(editor, error)
    others = {other: said for other, said in editor.advice.warnings.items() if other != at}
    editor = editor.holding(deck, others if at == change.at else None)
    editor = replace(editor, writing=Draft(new))
    if at in editor.found:
        editor = replace(editor, page=editor.found.index(at) // PAGE)
    told, place = Toast(tr("Copy added.")) if as_copy else Announce(tr("Card changed.")), nearest(editor, at)
    if card.plot != change.was.plot and card.kind is not Kind.FILLER and not as_copy:
        told = Toast(
            tr("Moved to “{plot}”.", plot=card.plot) if card.plot else tr("The card is in no plot now.")
        )
    return saved(editor, told, Focus(place), Reveal(place))


def _caught_up(editor: Editor) -> Editor:
    folded_texts(editor.deck.every_card)  # ready for a search's first letter
    return replace(editor, advice=advice_on(editor.deck), advice_due=False)


@handler
def _proofread(editor: Editor, world: World, start: int) -> Editor | Step[Editor]:
    """A large deck's wording is looked at a part at a time, so that it opens at once."""
    if part := editor.deck.every_card[start : start + LARGE]:
        warnings(part, editor.deck.language)
        return Step(editor, After(0, tap(_proofread, start + LARGE)))
    return _caught_up(editor)


@handler
def _in_a_pause(editor: Editor, world: World, activity: int) -> Editor | Step[Editor]:
    if activity != editor.activity:
        return editor
    again = After(0, tap(_in_a_pause, activity))
    if editor.advice_due:
        return Step(_caught_up(editor), again)
    if editor.advice.unplayable:
        return editor
    trial = (editor.trial or Trial(editor.deck)).step()
    return Step(replace(editor, trial=trial), None if trial.done else again)


@handler
def rename(editor: Editor, world: World) -> Step[Editor]:
    if not (name := tidy(editor.draft("name", editor.deck.name))):
        raise BadDeck(tr("Give the deck a name."))
    if name != editor.deck.name and free_name(world.store, name) != name:
        raise BadDeck(tr("Another deck is called “{name}”. Choose a different name.", name=name))
    deck = replace(editor.deck, name=name)
    return Step(
        replace(editor.closed(), deck=deck),
        Save(DECKS, editor.id, deck),
        Announce(tr("Renamed to {name}.", name=name)),
    )


@handler
def set_language(editor: Editor, world: World) -> Step[Editor]:
    language = language_tag(editor.draft("language", editor.deck.language) or editor.draft("language-code"))
    if not language:
        raise BadDeck(tr("Type the language’s code, such as cy, sw or pt-BR."))
    deck = replace(editor.deck, language=language)
    editor = sampled(editor.closed().holding(deck), world.seed)
    return saved(editor, Announce(tr("Language changed.")))
