"""The table's dialogs."""

from storytable import u
from storytable.language import tr, trn
from storytable.u.limits import MAX_LINE
from storytable_web.kit.runtime.screen import Dialog, World, changed, tap
from storytable_web.kit.widgets import dialogs
from storytable_web.kit.widgets.controls import button, isolated, link, menu, row
from storytable_web.kit.widgets.fields import stepper
from storytable_web.kit.widgets.sentences import tr_html
from storytable_web.u import real_dice, routes, secrets
from storytable_web.u.parts import draft_field
from storytable_web.u.table import ideas, run_dialogs, update, update_run
from storytable_web.u.table.model import IdeaCard, Table, TableDialog, Trying


def _menu(table: Table, world: World) -> Dialog:
    id, cast, run = table.id, tap(dialogs.show, TableDialog.CAST), table.run
    follow = tr("Follow another adventure") if run else tr("Follow an adventure")
    leaving = (
        tr("Everything is saved, and the evening stays open")
        if world.store.saved()
        else tr("The evening stays open")
    )
    actions = menu(
        run
        and table.set_aside
        and button(tr("Back to the adventure"), tap(update_run.pause, False), "signpost"),
        link(tr("End the evening"), routes.rewards(id), "moon", detail=tr("Hand out the Player Points")),
        button(tr("Who is at the table"), cast, "users", detail=tr("For those who come late or stay away")),
        link(tr("Journal"), routes.journal(id), "scroll-text", detail=tr("Read it all, or undo any line")),
        button(
            follow,
            tap(dialogs.show, TableDialog.ADVENTURES),
            "clapperboard",
            detail=tr("Scenes to read aloud"),
        ),
        link(tr("Rules"), routes.rules_from_table(id), "book-open"),
        link(tr("Campaign"), routes.campaign(id), "map", detail=leaving),
    )
    return Dialog(tr("Menu"), [ideas.buttons("menu"), actions], "menu")


def _cast(table: Table) -> Dialog:
    tonight, cast = table.campaign.need_tonight(), table.cast
    away = [
        each
        for each in table.campaign.characters
        if each.is_main and each.resting and each.player != tonight.referee
    ]
    seen = sorted(cast + away, key=lambda each: each.id)
    new = button(
        tr("New Referee’s character"),
        tap(secrets.new_extra, tonight.story, routes.FROM_TABLE, False),
        "drama",
    )
    return Dialog(
        tr("Who is at the table"),
        [secrets.presence(table.id, seen, tonight.story, routes.FROM_TABLE), row(new)],
        "cast",
    )


def _wounds(table: Table, character: u.Character) -> Dialog:
    amount = table.amount
    body = [
        stepper(tr("How many"), changed(update.step_amount), str(table.amount)),
        draft_field(
            table,
            tr("Cause"),
            "cause",
            most=MAX_LINE,
            detail=tr("If you like"),
            placeholder=tr("a falling mast"),
        ),
        row(
            button(
                trn("Heal {n} Wound", "Heal {n} Wounds", amount),
                tap(update.give_amount, True),
                "heart-pulse",
                blocked=not character.wounds,
            ),
            button(
                trn("Give {n} Wound", "Give {n} Wounds", amount),
                tap(update.give_amount, False),
                "heart-crack",
                look="primary",
            ),
            look="end",
        ),
    ]
    return Dialog(
        tr_html("Wounds for {name}", name=isolated(character.name)),
        body,
        "wounds",
        close=tap(dialogs.set_aside),
    )


def dialog(table: Table, world: World) -> Dialog | None:
    match table.dialog:
        case TableDialog.MENU:
            return _menu(table, world)
        case IdeaCard():
            return ideas.dialog(table.dialog)
        case TableDialog.CAST:
            return _cast(table)
        case TableDialog.ADVENTURES:
            return run_dialogs.adventures(table, world)
        case TableDialog.COVERED_SCENES:
            return run_dialogs.covered_scenes()
        case TableDialog.SCENES if table.run:
            return run_dialogs.scenes(table, table.run)
        case Trying() if table.run:
            return run_dialogs.check(table, table.run, table.dialog)
        case TableDialog.WOUNDS if table.character:
            return _wounds(table, table.character)
        case TableDialog.DICE if table.check:
            return real_dice.dialog(table, u.chances(table.campaign, table.check), tap(update.roll, True))
    return None
