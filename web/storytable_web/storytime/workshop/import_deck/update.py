"""Reading a file or pasted text, reading it again with each answer, and adding its cards."""

from dataclasses import replace

from storytable import StorytableError
from storytable.language import tr, trn
from storytable.storytime import BadDeck, Deck, Kind, as_typed, make_card
from storytable.storytime.cards.deck import MAX_CARDS
from storytable.words import tidy
from storytable_web.kit.runtime.effects import (
    After,
    Announce,
    Download,
    Effect,
    Focus,
    Go,
    IfSaved,
    Load,
    Reveal,
    Toast,
)
from storytable_web.kit.runtime.messages import Upload, handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.storytime import deckfiles as df
from storytable_web.storytime.routes import deck_editor, setup_with
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop import routes
from storytable_web.storytime.workshop.import_deck.model import (
    COLUMNS,
    PROBLEM,
    QUESTIONS,
    QUESTIONS_A_PAGE,
    Import,
    Lists,
    Mending,
    Origin,
)
from storytable_web.storytime.workshop.library import BUILT_IN_NAMES, numbered
from storytable_web.storytime.workshop.parts import PAINT


def open(world: World, id: str) -> Import:
    if id:
        world.store.need(DECKS, id)
    return Import(origin=Origin.IMPORT_SCREEN, into=id)


def resume(fresh: Import, left: Import) -> Import:
    return left.cleared() if left.reading else left


def previewing(model: Import, preview: df.Preview) -> Import:
    packs = model.packs
    if not model.preview or len(model.preview.packs) != len(preview.packs):
        packs = frozenset(range(len(preview.packs) if preview.size <= MAX_CARDS else 0))
    in_doubt = [
        each for each in preview.decisions if each.is_open and each.question.topic is not df.Topic.COLUMN
    ]
    unclear = [each.question for each in in_doubt if each.certainty is df.Certainty.UNCLEAR]
    asked = dict.fromkeys([*model.asked, *unclear])
    doubts = dict.fromkeys([*model.guessed, *[each.question for each in in_doubt]])
    guessed = tuple([question for question in doubts if question not in asked])
    return replace(model, preview=preview, packs=packs, asked=tuple(asked), guessed=guessed, reading=False)


@handler
def set_aside(model: Import, world: World, aside: bool) -> Step[Import]:
    return Step(replace(model, set_aside=aside), Focus("title"), Reveal("title"))


def _refused(model: Import, file_name: str, problem: str) -> Step[Import]:
    return Step(
        replace(model.cleared(), file_name=file_name, problem=problem), Focus(PROBLEM), Reveal(PROBLEM)
    )


def _reading(model: Import, source: bytes | str, file_name: str = "") -> Step[Import]:
    bundle = df.bundle_for(source)
    then = Load(bundle, tap(_read), otherwise=tap(cancel)) if bundle else After(PAINT, tap(_read))
    model = replace(model.cleared(), source=source, file_name=file_name, reading=True)
    return Step(model, Announce(tr("Reading…")), then)


@handler
def take_file(model: Import, world: World, file: Upload) -> Step[Import]:
    try:
        source = file.read()
    except StorytableError as error:
        return _refused(model, file.name, str(error))
    if model.preview and (source, file.name) == (model.source, model.file_name):
        return set_aside(model, world, False)
    return _reading(model, source, file.name)


@handler
def take_pasted(model: Import, world: World) -> Step[Import]:
    if model.preview and model.draft("pasted") in ("", model.source):
        return set_aside(model, world, False)
    if not model.draft("pasted").strip():
        return _refused(model, "", tr("Paste or type some cards into the box first."))
    return _reading(model, model.draft("pasted"))


def _found(model: Import) -> Announce:
    chosen = model.chosen
    facts = [
        trn("{n} card found.", "{n} cards found.", len(chosen.cards)),
        trn("{n} left out.", "{n} left out.", chosen.left_out),
        trn("{n} question.", "{n} questions.", sum([each.is_open for each in chosen.decisions])),
    ]
    return Announce(" ".join(facts))


@handler
def _read(model: Import, world: World) -> Import | Step[Import]:
    if not model.reading:
        return model
    try:
        model = previewing(model, df.read_deck(model.source, model.file_name))
    except StorytableError as error:
        return _refused(model, model.file_name, str(error))
    return Step(model, _found(model), Focus("title"), Reveal("title"))


def _answering(model: Import, answers: df.Answers) -> Step[Import]:
    again = After(PAINT, tap(_read_again, model.answers))
    return Step(replace(model.closed(), answers=answers, reading=True), again)


@handler
def _read_again(model: Import, world: World, before: df.Answers) -> Import | Step[Import]:
    if not model.reading or not model.preview:
        return model
    try:
        model = previewing(model, df.read_deck(model.source, model.file_name, model.answers))
    except StorytableError as error:
        return Step(replace(model, answers=before, reading=False), Toast(str(error)))
    return Step(model, _found(model))


@handler
def answer(model: Import, world: World, code: str, question: df.Question) -> Step[Import]:
    now = next((each.choice for each in model.chosen.decisions if each.question == question), code)
    return _answering(
        model,
        model.answers.changing(question, code) if code != now else model.answers.choosing(question, code),
    )


def _confirming(model: Import, decisions: list[df.Decision]) -> Step[Import]:
    choices = {**model.answers.choices, **{each.question: each.choice for each in decisions}}
    return _answering(model, model.answers._replace(choices=choices))


@handler
def confirm_guesses(model: Import, world: World) -> Step[Import]:
    return _confirming(model, model.chosen.about(model.guessed))


@handler
def confirm_columns(model: Import, world: World, sheet: str) -> Step[Import]:
    columns = [each for each in model.chosen.decisions if each.question.topic is df.Topic.COLUMN]
    step = _confirming(model, [each for each in columns if each.is_open and each.question.sheet == sheet])
    return Step(step.model, *step.effects, Focus(COLUMNS))


@handler
def leave_out_the_rest(model: Import, world: World) -> Step[Import]:
    return _confirming(
        model, [each for each in model.chosen.about(model.asked) if each.is_open and not each.blocks]
    )


@handler
def next_question(model: Import, world: World) -> Step[Import]:
    if unchecked := model.chosen.unchecked:
        page = [grid.sheet for grid in model.chosen.grids].index(unchecked[0].question.sheet)
        return Step(turn(model, world, page, Lists.GRIDS), Reveal(COLUMNS), Focus(COLUMNS))
    asked = enumerate(model.chosen.about(model.asked))
    at = next((at for at, each in asked if each.certainty is df.Certainty.UNCLEAR), 0)
    model = turn(model, world, at // QUESTIONS_A_PAGE, Lists.QUESTIONS)
    return Step(model, Reveal(QUESTIONS), Focus(f"question-{at}"))


@handler
def drop(model: Import, world: World, key: str) -> Step[Import]:
    return _answering(model, model.answers.dropping(key))


@handler
def restore(model: Import, world: World, key: str) -> Step[Import]:
    return _answering(model, model.answers.restoring(key))


@handler
def open_row(model: Import, world: World, key: str) -> Import:
    rows = (*model.chosen.to_mend.values(), *model.chosen.entries)
    return next((model.showing(Mending(entry)) for entry in rows if entry.key == key), model)


def mend_fields(model: Import, entry: df.Entry) -> dict[str, str]:
    """What the dialog's fields hold, by their drafts' keys."""
    read = {
        "kind": entry.kind.value if entry.kind else "",
        "text": as_typed(entry.text),
        "copies": str(max(1, entry.copies)),
        "short": entry.short,
        "picture": entry.picture,
    }
    return {key: model.draft(key, text) for key, text in read.items()}


@handler
def mend(model: Import, world: World) -> Import | Step[Import]:
    if not isinstance(model.dialog, Mending):
        return model
    entry = model.dialog.entry
    typed = mend_fields(model, entry)
    if not typed["kind"]:
        raise BadDeck(tr("Choose a kind for the card."))
    card, copies = (
        make_card(Kind(typed["kind"]), typed["text"], typed["short"], typed["picture"]),
        typed["copies"].strip(),
    )
    if not (copies.isdecimal() and len(copies) < 6 and 1 <= int(copies) <= MAX_CARDS):
        raise BadDeck(tr("Copies is a number from 1 to {most}.", most=MAX_CARDS))
    # Forms go with the words that they were for. The editor's meter then offers new ones.
    forms = entry.forms if card.kind is Kind.FILLER and card.text == entry.text else ()
    mended = df.Mend(card.kind, card.text, int(copies), card.short, card.picture, forms)
    return _answering(model, model.answers.mending(entry.key, mended))


@handler
def cancel(model: Import, world: World) -> Step[Import]:
    return Step(model.cleared(), Focus("title"), Reveal("title"))


@handler
def turn(model: Import, world: World, page: int, which: Lists) -> Import:
    return replace(model, pages={**model.pages, which: page})


@handler
def search_packs(model: Import, world: World, words: str) -> Import:
    return turn(model.with_draft("pack-search", words), world, 0, Lists.PACKS)


def _choosing(model: Import, packs: frozenset[int]) -> Step[Import]:
    model = replace(model, packs=packs)
    return Step(model, Announce(trn("{n} card chosen.", "{n} cards chosen.", len(model.chosen.cards))))


@handler
def choose_pack(model: Import, world: World, on: bool, at: int) -> Step[Import]:
    return _choosing(model, model.packs | {at} if on else model.packs - {at})


@handler
def choose_packs(model: Import, world: World, on: bool) -> Step[Import]:
    return _choosing(model, model.packs.union(model.packs_found()) if on else frozenset())


@handler
def skip_known(model: Import, world: World, on: bool) -> Import:
    return replace(model, skip_known=on)


def _twin(deck: Deck, world: World) -> str:
    """The id of a deck that is this one already, perhaps numbered. A link opened twice adds one deck."""
    entries = world.store.entries(DECKS.name)
    titles, size = {entry.title for entry in entries}, DECKS.label(deck).facts
    # A copy was numbered only if its name was taken, by a built-in deck or one of these.
    taken = deck.name in titles or deck.name in BUILT_IN_NAMES
    names = {numbered(deck.name, number) for number in range(1, len(entries) + 3)} if taken else set()
    for entry in entries:
        if entry.title in names and entry.facts == size:
            other = world.store.readable(DECKS, entry.id)
            if other and replace(other, name=deck.name) == deck:
                return entry.id
    return ""


@handler
def accept(model: Import, world: World, play: bool) -> Import | Step[Import]:
    if model.preview is None or model.reading:
        return model
    if hindrance := model.hindrance(world.store):
        asking = model.origin is not Origin.LINK and model.chosen.unclear
        step = next_question(model, world) if asking else Step(model)
        return Step(step.model, Toast(hindrance), *step.effects)
    cards, destination = model.to_add(world.store), model.destination
    effects: list[Effect]
    plots = model.chosen.title_cards, model.chosen.spares
    cover = model.preview.cover
    if not destination.id and (
        id := _twin(
            Deck(tidy(destination.name), cards, model.language(world.store), *plots, cover=cover), world
        )
    ):
        route, effects = deck_editor(id), [] if play else [Toast(tr("You already have this deck."))]
    else:
        before, save = destination.deck(world.store), destination.adding(cards, world, *plots, cover)
        said = trn(
            "Added {n} card to “{deck}”.", "Added {n} cards to “{deck}”.", len(cards), deck=before.name
        )
        if left_out := model.chosen.left_out:
            said += " " + trn(
                "Left out {n} that could not be read.", "Left out {n} that could not be read.", left_out
            )
        id, effects = save.id, [save, IfSaved(Toast(said))]
        route = routes.sort_kinds(id, len(before.cards)) if model.preview.prompts else deck_editor(id)
    leave = Go(setup_with(id) if play else route, replace=model.origin is not Origin.DECK_LIST)
    return Step(Import(origin=model.origin, into=model.into), *effects, leave)


@handler
def fetch_template(model: Import, world: World) -> Step[Import]:
    return Step(model, Load("xlsx", tap(_download_template)))


@handler
def _download_template(model: Import, world: World) -> Step[Import]:
    return Step(model, Download(df.TEMPLATE_NAME, df.template(), df.XLSX_TYPE))
