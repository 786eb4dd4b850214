"""Choosing an adventure, a scene to go to, or who makes a scene's check."""

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import language_mark, tr, trn
from storytable.u import adventures as adv
from storytable.u.adventures.built_in import offered
from storytable.u.adventures.scenes import Kind, Scene
from storytable.u.limits import MAX_NAME
from storytable.words import shortened, tidy
from storytable_web.kit.runtime.screen import Dialog, World, changed, tap
from storytable_web.kit.widgets.controls import button, isolated, menu, row
from storytable_web.kit.widgets.fields import text_field
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import secrets
from storytable_web.u.adventures.scene.saying import attribute_chips
from storytable_web.u.adventures.scene.trying import candidates, real_dice_for
from storytable_web.u.adventures.storage import ADVENTURES
from storytable_web.u.parts import label
from storytable_web.u.table import update_run as update
from storytable_web.u.table.model import Table, Trying

_PAGE = 6


def adventures(table: Table, world: World) -> Dialog:
    buttons = [
        button(
            h.bdi(lang=each.language)[each.title],
            tap(update.follow, key),
            "book-open",
            detail=language_mark(each.language),
        )
        for key, each in offered().items()
    ]
    own = world.store.entries(ADVENTURES.name)
    buttons += [button(isolated(each.title), tap(update.follow, each.id), "book-open") for each in own]
    about = tr("Its scenes show beside the dice, with words to read aloud. You stay the Referee.")
    again = (
        table.run
        and h.p(class_="dim")[tr("It starts from its first scene, in place of the present adventure.")]
    )
    return Dialog(tr("Follow an adventure"), [h.p[about], again, menu(buttons)], "adventures")


def _gist(scene: Scene, language: str) -> Node:
    if scene.check and scene.only_a_check:
        purpose = h.bdi(lang=language)[scene.check.purpose]
        return tr_html("A check to {purpose}", purpose=purpose) if scene.check.purpose else tr("A check")
    prose = next((each.text for each in scene.lines if each.kind is Kind.PROSE and "{" not in each.text), "")
    return h.bdi(lang=language)[shortened(prose, 70)]


def covered_scenes() -> Dialog:
    words = tr("The list of scenes gives the story away.")
    return Dialog(tr("Go to a scene"), secrets.cover_with(words, tap(update.uncover_scenes)), "scenes")


def scenes(table: Table, run: adv.Run) -> Dialog:
    passages, wanted = run.adventure.passages, tidy(table.draft("search")).casefold()
    found = [
        (at, name)
        for at, (name, each) in enumerate(passages.items())
        if wanted in f"{name} {each.text}".casefold()
    ]
    language = run.adventure.language
    here = list(passages).index(run.scene) // _PAGE
    paged = Paged(found, here if table.scenes_page is None else table.scenes_page, _PAGE)
    buttons = [
        button(
            h.span(class_="words")[
                h.b[h.bdi(lang=language)[name]], " ", h.small[_gist(run.adventure.scene(name), language)]
            ],
            tap(update.jump, at),
            "map-pin" if name == run.scene else "",
        )
        for at, name in paged.items
    ]
    body = [
        text_field(tr("Find a scene"), changed(update.search_scenes), table.draft("search"), most=MAX_NAME),
        paged.pager(changed(update.turn_scenes), steps_through(tr("Scenes"))),
        menu(buttons) if buttons else h.p(role="status")[tr("No scene has those words.")],
    ]
    return Dialog(tr("Go to a scene"), body, "scenes")


def check(table: Table, run: adv.Run, trying: Trying) -> Dialog:
    choice = trying.choice
    if trying.real:
        return real_dice_for(table, run, choice, tap(update.try_it))
    body = [
        choice.is_open and attribute_chips(run, choice, True, update.use_attribute),
        candidates(run, choice, update.let_try),
        row(
            button(
                trn("Roll {n} chance", "Roll {n} chances", choice.chances),
                tap(update.try_it),
                "dices",
                look="primary",
            ),
            button(tr("Enter real dice"), tap(update.enter_dice)),
            look="u-roll-buttons",
        ),
        label(tr("Or rule the outcome")),
        h.div(class_="u-rulings")[
            [button(each.label, tap(update.try_it, each), look="quiet") for each in u.Outcome]
        ],
    ]
    return Dialog(h.bdi(lang=run.adventure.language)[choice.text], body, "scene-check")
