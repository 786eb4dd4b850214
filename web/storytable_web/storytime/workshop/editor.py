"""What can be done to a deck in the editor."""

from storytable.storytime import BLANK, BadCard, BadDeck, Card, Deck, Kind, make_card
from storytable.storytime.balance import Trial, warnings
from storytable.words import counted, shortened, tidy
from storytable_web.kit.effects import After, Announce, Delete, Effect, Focus, Insert, Reveal, Save, Toast
from storytable_web.kit.legacy import Message, id_for, say
from storytable_web.kit.screen import Screen, Step, World
from storytable_web.storytime.aloud import spoken
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.bench import ALL, PAGE, Bench, resumed, study_of
from storytable_web.storytime.workshop.composer import writing_id
from storytable_web.storytime.workshop.editor_view import CARDS_HEADING, card_id, view
from storytable_web.storytime.workshop.library import check_room, copy_of, deck_at
from storytable_web.storytime.workshop.sample import cast_from
from storytable_web.storytime.workshop.shelves import DRAFTS, Change, Draft

# Simulated games wait for a pause, so that they do not compete with the next card's first letters.
PAUSE = 500
_READ_AT_ONCE = 500


def _open(world: World, id: str) -> Step[Bench]:
    deck = deck_at(world.store, id)
    draft = resumed(world.store.readable(DRAFTS, id) or Draft(), deck)
    large = len(deck.cards) > _READ_AT_ONCE
    bench = Bench(id, deck, study_of(deck, wording=not large), cast_from(deck, world.seed), draft).searched()
    effects: list[Effect] = [After(PAUSE, say("trial", 0))]
    if large:
        effects.append(After(50, say("proofread", 0)))
    elif not deck.cards:
        effects.append(Focus(writing_id(bench)))
    return Step(bench, *effects)


EDITOR = Screen(_open, view)


def _kept(bench: Bench) -> Effect:
    draft = bench.draft
    return (
        Save(DRAFTS, bench.id, draft)
        if draft.change or draft.new.text
        else Delete(DRAFTS, bench.id, for_good=True)
    )


def _drafted(bench: Bench, draft: Draft, *effects: Effect) -> Step[Bench]:
    bench = bench._replace(draft=draft, problem="")
    return Step(bench, _kept(bench), *effects)


def _typing(bench: Bench, card: Card, *effects: Effect) -> Step[Bench]:
    new, change = bench.draft
    return _drafted(bench, Draft(new, change._replace(now=card)) if change else Draft(card), *effects)


def _saved(bench: Bench, *effects: Effect) -> Step[Bench]:
    trial = After(PAUSE, say("trial", bench.edition))
    return Step(bench, Save(DECKS, bench.id, bench.deck), _kept(bench), trial, *effects)


def _refused(bench: Bench, error: BadCard | BadDeck) -> Step[Bench]:
    return Step(bench._replace(problem=str(error)), Announce(str(error)), Focus(writing_id(bench)))


def _go_to(id: str) -> tuple[Effect, Effect]:
    return Focus(id), Reveal(id)


def _near(bench: Bench, at: int) -> str:
    """Where the focus goes in the list: to the card on show that is nearest to this place."""
    shown = bench.paged.items
    return card_id(min(shown, key=lambda other: (abs(other - at), other))) if shown else CARDS_HEADING


# Writing


@EDITOR.on("write")
def _write(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return _typing(bench, Card(bench.typed.kind, message.value))


@EDITOR.on("kind")
def _kind(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return _typing(bench, Card(Kind(message.value), bench.typed.text))


@EDITOR.on("write-next")
def _write_next(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return _typing(bench, Card(Kind(message.text()), bench.typed.text), *_go_to(writing_id(bench)))


@EDITOR.on("blank")
def _blank(bench: Bench, message: Message, world: World) -> Step[Bench]:
    # A blank is a word of its own, in scripts that part their words. A spare space is tidied away later.
    last = bench.typed.text[-1:]
    gap = " " if (last.isalnum() and last < "\u0e00") or last in tuple("_,.!?:;") else ""
    insert = Insert(writing_id(bench), gap + BLANK)
    if bench.typed.kind is not Kind.FILLER:
        return Step(bench, insert)
    told = Toast("A Filler has no blanks, so this card is now a Bridge.")
    return _typing(bench, Card(Kind.BRIDGE, bench.typed.text), told, insert)


@EDITOR.on("shuffle")
def _shuffle(bench: Bench, message: Message, world: World) -> Bench:
    return bench._replace(cast=cast_from(bench.deck, world.seed))


@EDITOR.on("add")
def _add(bench: Bench, message: Message, world: World) -> Step[Bench]:
    try:
        if not bench.typed.text.strip():
            raise BadCard("Write something on the card first.")
        card = make_card(bench.typed.kind, bench.typed.text)
        check_room(bench.deck, 1)
    except (BadCard, BadDeck) as error:
        return _refused(bench, error)
    bench = bench._replace(draft=Draft(Card(card.kind, "")), search="", only=ALL, page=0)
    bench = bench.holding((*bench.deck.cards, card))
    added = f"{card.kind.label} added. The deck has {counted(len(bench.deck.cards), 'card')}."
    bench = bench._replace(added=added, cast=cast_from(bench.deck, world.seed))
    return _saved(bench, Announce(added), Focus(writing_id(bench)))


# Changing one card


@EDITOR.on("edit")
def _edit(bench: Bench, message: Message, world: World) -> Step[Bench]:
    card = bench.deck.cards[message.number()]
    return _drafted(bench, bench.draft._replace(change=Change(message.number(), card, card)))


@EDITOR.on("edit-close")
def _edit_close(bench: Bench, message: Message, world: World) -> Step[Bench]:
    new, change = bench.draft
    if change is None or change.now == change.was:
        return _drafted(bench, Draft(new))
    toast = Toast("The card was left as it was.", "Keep editing", "edit-again")
    return _drafted(bench._replace(dropped=change), Draft(new), toast)


@EDITOR.on("edit-again")
def _edit_again(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return _drafted(bench, resumed(bench.draft._replace(change=bench.dropped), bench.deck))


@EDITOR.on("edit-save")
@EDITOR.on("edit-copy")
def _edit_save(bench: Bench, message: Message, world: World) -> Bench | Step[Bench]:
    new, change = bench.draft
    if change is None:
        return bench
    copy = message.name == "edit-copy"
    try:
        card = make_card(change.now.kind, change.now.text)
        check_room(bench.deck, copy)
    except (BadCard, BadDeck) as error:
        return _refused(bench, error)
    cards = list(bench.deck.cards)
    at = change.at + copy
    cards[at : change.at + 1] = [card]
    bench = bench._replace(draft=Draft(new)).holding(tuple(cards))
    if at in bench.found:
        bench = bench._replace(page=bench.found.index(at) // PAGE)
    told = Toast("Copy added.") if copy else Announce("Card saved.")
    return _saved(bench, told, *_go_to(_near(bench, at)))


# Deleting


def _without(bench: Bench, places: set[int], notice: str) -> Step[Bench]:
    cards = bench.deck.cards
    removed = tuple([(at, cards[at]) for at in sorted(places)])
    bench = bench._replace(draft=Draft(bench.draft.new), removed=(*bench.removed, removed))
    bench = bench.holding(tuple([card for at, card in enumerate(cards) if at not in places]))
    return _saved(bench, Toast(notice, "Undo", "undo"), Focus(_near(bench, min(places) - 1)))


@EDITOR.on("delete")
def _delete(bench: Bench, message: Message, world: World) -> Step[Bench]:
    text = spoken(bench.deck.cards[message.number()].text)
    return _without(bench, {message.number()}, f"Deleted “{shortened(text, 40)}”")


@EDITOR.on("delete-found")
def _delete_found(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return _without(bench, set(bench.found), f"Deleted {counted(len(bench.found), 'card')}.")


@EDITOR.on("undo")
def _undo(bench: Bench, message: Message, world: World) -> Bench | Step[Bench]:
    if not bench.removed:
        return bench
    *earlier, last = bench.removed
    check_room(bench.deck, len(last))
    cards = list(bench.deck.cards)
    for at, card in last:
        cards.insert(at, card)
    bench = bench._replace(removed=tuple(earlier)).holding(tuple(cards))
    bench = bench._replace(draft=resumed(bench.draft, bench.deck))
    stays = earlier or bench.draft.change
    focus = [] if stays else [Focus(_near(bench, last[0][0]))]
    return _saved(bench, Toast(f"Brought back {counted(len(last), 'card')}."), *focus)


# Finding


def _finding(bench: Bench, *effects: Effect) -> Step[Bench]:
    bench = bench._replace(page=0).searched()
    return Step(bench, Announce(f"{counted(len(bench.found), 'card')} found."), *effects)


@EDITOR.on("search")
def _search(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return _finding(bench._replace(search=message.value))


@EDITOR.on("only")
def _only(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return _finding(bench._replace(only=message.value))


@EDITOR.on("show")
def _show(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return _finding(bench._replace(only=message.text(), search=""), Focus(CARDS_HEADING), Reveal("cards"))


@EDITOR.on("page")
def _page(bench: Bench, message: Message, world: World) -> Bench:
    return bench._replace(page=message.number())


@EDITOR.on("page-on")
def _page_on(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return Step(bench._replace(page=bench.paged.number + 1), *_go_to(CARDS_HEADING))


# The whole deck


@EDITOR.on("proofread")
def _proofread(bench: Bench, message: Message, world: World) -> Bench | Step[Bench]:
    """A large deck's wording is looked at a part at a time, so that it opens at once."""
    start = message.number()
    if part := bench.deck.cards[start : start + _READ_AT_ONCE]:
        warnings(part)
        return Step(bench, After(0, say("proofread", start + _READ_AT_ONCE)))
    return bench._replace(study=study_of(bench.deck)).searched()


@EDITOR.on("trial")
def _trial(bench: Bench, message: Message, world: World) -> Bench | Step[Bench]:
    if message.number() != bench.edition or bench.study.unplayable:
        return bench
    trial = (bench.trial or Trial(bench.deck)).step()
    bench = bench._replace(trial=trial)
    return bench if trial.done else Step(bench, After(0, message.said))


@EDITOR.on("copy-deck")
def _copy_deck(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return Step(bench, *copy_of(bench.deck, world))


@EDITOR.on("rename")
def _rename(bench: Bench, message: Message, world: World) -> Step[Bench]:
    return Step(bench._replace(naming=bench.deck.name), Focus(id_for("name")))


@EDITOR.on("name")
def _name(bench: Bench, message: Message, world: World) -> Bench:
    return bench._replace(naming=message.value)


@EDITOR.on("rename-close")
def _rename_close(bench: Bench, message: Message, world: World) -> Bench:
    return bench._replace(naming=None)


@EDITOR.on("rename-save")
def _rename_save(bench: Bench, message: Message, world: World) -> Step[Bench]:
    if not (name := tidy(bench.naming or "")):
        raise BadDeck("Give the deck a name.")
    deck = Deck(name, bench.deck.cards)
    bench = bench._replace(deck=deck, naming=None)
    return Step(bench, Save(DECKS, bench.id, deck), Announce(f"Renamed to {name}."))
