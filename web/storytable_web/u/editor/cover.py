"""The tabs for the cover and for the heroes."""

import htpy as h
from htpy import Element, Node

from storytable.language import current_language, formatted, tr
from storytable.language_tags import without_region
from storytable.u import adventures as adv
from storytable.u.adventures.adventure import PARTY
from storytable.u.adventures.editing.cover import colours_in, heroes_in, picture_in, with_hero, with_language
from storytable.u.adventures.editing.lines import PROSE, DraftLine, Lines, first, with_line_at
from storytable.u.adventures.languages import LANGUAGES
from storytable.u.adventures.twine.passages import MAX_TITLE
from storytable.u.limits import MAX_LINE, MAX_NAME
from storytable.u.rules.suggestions import X_NAMES
from storytable_web.kit.runtime.effects import Focus, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, World, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, isolated, note, row
from storytable_web.kit.widgets.cover_fields import byline_field, colours_field
from storytable_web.kit.widgets.fields import choices, select, stepper, text_field
from storytable_web.u.adventures import hero_form
from storytable_web.u.adventures.parts import abilities, description, face, picture
from storytable_web.u.editor.model import COVER, Authoring, ChangingHero, ChoosingPicture, LineAt
from storytable_web.u.editor.scene_page import Lead, lead_buttons, x_name
from storytable_web.u.editor.update import show_whole_twee, type_title
from storytable_web.u.editor.update_lines import Changed, add_clock, count, name_x, remove, with_lines, write

_CLOCK, _OUT = LineAt(COVER, "clock"), LineAt(COVER, "out")
_MORE_LANGUAGES = (
    "fr",
    "it",
    "nl",
    "pl",
    "pt",
    "sv",
    "tr",
    "uk",
    "ar",
    "hi",
    "ja",
    "zh",
)  # Twee can name any.


@region
def _cover_picture(shown: adv.Picture) -> Element:
    choosing = button(
        tr("Picture"), tap(dialogs.show, ChoosingPicture(True)), "image", name=tr("Picture for the cover")
    )
    return h.div(class_="editor-picture")[picture(shown), row(choosing, look="end")]


def _lead(model: Authoring, at: LineAt, line: DraftLine | None) -> Element:
    target = line.target if line else ""
    return lead_buttons(Lead(at, target, target in model.overview.scenes, model.language))


def _clock(model: Authoring, clock: DraftLine | None) -> Node:
    if not clock:
        return button(
            tr("Add a clock"), tap(add_clock), "hourglass", detail=tr("Slow choices and failures fill it up")
        )
    return [
        text_field(
            tr("The clock’s name"),
            changed(write, _CLOCK, "text"),
            clock.text,
            most=MAX_NAME,
            language=model.language,
        ),
        stepper(tr("Boxes on the clock"), changed(count, _CLOCK), clock.amount),
        row(h.b[tr("When it is full")], _lead(model, _CLOCK, clock), look="spread"),
        row(button(tr("Remove the clock"), tap(remove, _CLOCK, model.changes), look="quiet", id="no-clock")),
    ]


@handler
def _set_language(model: Authoring, world: World, language: str) -> Changed:
    return with_lines(model, world, model.work.setting, with_language(model.setting, language))


@region
def _languages(chosen: str) -> Element:
    tags = {without_region(tag): tag for tag in (current_language(), *LANGUAGES, *_MORE_LANGUAGES, chosen)}
    options = [(tag, formatted("language", base)) for base, tag in tags.items()]
    return select(tr("Written in"), changed(_set_language), options, chosen)


def cover(model: Authoring) -> Node:
    setting = model.setting
    teaser, genre, byline = [first(setting, word) or DraftLine(word) for word in (PROSE, "genre", "byline")]
    x_names = [
        (name, name if name in X_NAMES else isolated(name, model.language))
        for name in dict.fromkeys([*X_NAMES, x_name(model)])
    ]
    problems = [*model.review.by_scene.get(model.work.setting, ()), *model.review.by_scene.get("", ())]
    return [
        _cover_picture(picture_in(setting)),
        text_field(
            tr("Title"),
            changed(type_title),
            model.draft("title", model.work.title),
            most=MAX_TITLE,
            language=model.language,
        ),
        text_field(
            tr("What is it about?"),
            changed(write, LineAt(COVER, PROSE), "text"),
            teaser.text,
            most=MAX_LINE,
            lines=2,
            language=model.language,
        ),
        text_field(
            tr("What kind of story?"),
            changed(write, LineAt(COVER, "genre"), "text"),
            genre.text,
            most=MAX_NAME,
            placeholder=tr("A ghost story"),
            language=model.language if genre.text else None,
        ),
        _languages(model.language),
        byline_field(changed(write, LineAt(COVER, "byline"), "text"), byline.text),
        colours_field(changed(write, LineAt(COVER, "colours"), "text"), colours_in(setting)),
        choices(tr("Heroes roll Action, Thought or…"), changed(name_x), x_names, x_name(model)),
        _clock(model, first(setting, "clock")),
        row(h.b[tr("If every hero is out")], _lead(model, _OUT, first(setting, "out")), look="spread"),
        [note(each.message, "circle-alert", "warning") for each in problems],
        row(button(tr("See the whole story as Twee"), tap(show_whole_twee), "code", look="quiet")),
    ]


@handler
def _change_hero(model: Authoring, world: World, at: int) -> Authoring:
    hero = heroes_in(model.setting).get(at)
    return hero_form.filled_in(model.showing(ChangingHero(at)), hero) if hero else model


@handler
def _keep_hero(model: Authoring, world: World) -> Changed:
    if not isinstance(model.dialog, ChangingHero):
        return model
    setting = with_hero(model.setting, model.dialog.at, hero_form.hero_in(model))
    model = model.closed().without_drafts(*hero_form.KEYS)
    return with_lines(model, world, model.work.setting, setting, Focus("new-hero"))


@handler
def _remove_hero(model: Authoring, world: World, at: int) -> Changed:
    if model.dialog is None:
        return model
    said = Toast(tr("Removed {name}. Undo brings the hero back.", name=heroes_in(model.setting)[at].name))
    return with_lines(model.closed(), world, model.work.setting, with_line_at(model.setting, at, None), said)


def hero_dialog(model: Authoring, at: int | None) -> Dialog:
    taken = [hero.name for place, hero in heroes_in(model.setting).items() if place != at]
    removing = at is not None and button(tr("Remove"), tap(_remove_hero, at), "trash-2", look="quiet danger")
    form = hero_form.hero_form(model, model.review.adventure, tap(_keep_hero), taken, removing)
    title, close = (
        (tr("Make a hero"), dialogs.set_aside) if at is None else (tr("Change this hero"), dialogs.close)
    )
    return hero_form.face_picker(model) or Dialog(title, form, "hero", wide=True, close=tap(close))


@region
def heroes(setting: Lines, adventure: adv.Adventure) -> Element:
    cards = [
        h.button(
            id=f"hero-{at}", class_="adv-hero-card", type="button", data_tap=tap(_change_hero, at).attribute
        )[
            face(hero, at),
            h.span(class_="words")[
                h.b(dir="auto")[hero.name],
                " ",
                description(adventure, hero),
                " ",
                abilities(adventure, hero),
            ],
        ]
        for at, hero in heroes_in(setting).items()
    ]
    return h.div(class_="form")[
        cards,
        button(tr("Make a hero"), tap(dialogs.show, ChangingHero(None)), "user-plus", id="new-hero"),
        len(cards) < PARTY
        and h.p(class_="dim")[tr("You need not make any. Ready-made heroes fill the party up to five.")],
    ]
