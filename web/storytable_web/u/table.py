"""What taps do at the table."""

from storytable import u
from storytable.u.limits import MAX_TEXT, MAX_WOUNDS
from storytable.words import counted
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message, id_for
from storytable_web.kit.screen import Step, World
from storytable_web.u import dice, secrets
from storytable_web.u.desk import desk_screen, keep, open_desk
from storytable_web.u.journal import undo_line
from storytable_web.u.parts import wound_words
from storytable_web.u.table_view import Table, view


def _open(world: World, rest: str) -> Table | Step[Table]:
    table = open_desk(Table, world, rest)
    return table if table.campaign.tonight else Step(table, fx.Go(table.route(), replace=True))


TABLE = desk_screen(_open, view)
secrets.handle_extras(TABLE)


def _character(table: Table) -> u.Character:
    if table.character is None:
        raise u.Refused("Nobody is at the table.")
    return table.character


def _afresh(table: Table, subject: int) -> Table:
    return table.but(subject=subject, attribute=None, study="", item="", rolled=None)


def _about_to_roll(table: Table) -> Table:
    character = _character(table)
    if why := u.why_not_roll(character):
        raise u.Refused(why)
    return table if character.id == table.subject else _afresh(table, character.id)


def _chosen(table: Table) -> Step[Table]:
    table = table.but(rolled=None)
    if table.check is None:
        return Step(table, fx.Announce("Now choose an Attribute."))
    chances = _chances(table)
    return Step(table, fx.Announce(f"{counted(chances, 'chance')}. {dice.odds_words(chances)}."))


@TABLE.on("pick")
def _pick(table: Table, message: Message, world: World) -> Table:
    return _afresh(table, message.number())


@TABLE.on("attribute")
def _attribute(table: Table, message: Message, world: World) -> Step[Table]:
    table = _about_to_roll(table)
    if table.throws:
        table = _afresh(table, table.subject)
    attribute = u.Attribute(message.text())
    return _chosen(table.but(attribute=None if attribute is table.attribute else attribute))


@TABLE.on("helper")
def _helper(table: Table, message: Message, world: World) -> Step[Table]:
    table, ware = _about_to_roll(table), u.Ware(message.text())
    name = _character(table).traits(ware)[message.number(1)].name
    helpers = {u.Ware.STUDY: table.study, u.Ware.ITEM: table.item}
    others = helpers if table.campaign.options.both_help else dict.fromkeys(helpers, "")
    study, item = (others | {ware: "" if helpers[ware] == name else name}).values()
    return _chosen(table.but(study=study, item=item))


@TABLE.on("new-check")
def _new_check(table: Table, message: Message, world: World) -> Step[Table]:
    return Step(_afresh(table, table.subject), fx.Focus(f"pick-{table.subject}"))


def _need_check(table: Table) -> u.Check:
    if table.check is None:
        raise u.Refused("Tap an Attribute first.")
    return table.check


def _chances(table: Table) -> int:
    return u.chances(table.campaign, _need_check(table))


def _land(table: Table, throws: dice.Throws, real: bool) -> Step[Table]:
    campaign = u.record_roll(table.campaign, _need_check(table), throws, real)
    table = table.but(rolled=len(campaign.journal) - 1)
    return keep(table, campaign, *dice.rolled(throws, campaign.journal[-1].sentence))


dice.handle_dice(TABLE, _chances, _land)


def _hurt(table: Table, healing: bool, amount: int, cause: str) -> Step[Table]:
    id = _character(table).id
    campaign = (u.heal if healing else u.wound)(table.campaign, id, amount, cause)
    words = f"{campaign.journal[-1].sentence} {wound_words(campaign.character(id))}"
    return keep(table.but(dialog=None), campaign, fx.Announce(words), *[fx.Sound("wound")] * (not healing))


@TABLE.on("wound")
def _wound(table: Table, message: Message, world: World) -> Step[Table]:
    return _hurt(table, False, message.number(), u.CAUSES[message.number()])


@TABLE.on("heal")
def _heal(table: Table, message: Message, world: World) -> Step[Table]:
    return _hurt(table, True, 1, "")


@TABLE.on("amount")
def _amount(table: Table, message: Message, world: World) -> Table:
    return table.but(amount=max(1, min(MAX_WOUNDS, table.amount + message.number())))


@TABLE.on("other")
def _other(table: Table, message: Message, world: World) -> Step[Table]:
    return _hurt(table, message.text() == "heal", table.amount, table.draft("new-cause"))


@TABLE.on("jot")
def _jot(table: Table, message: Message, world: World) -> Step[Table]:
    # A field cut short at its limit may end in half an emoji, which cannot be saved.
    draft = message.value[:MAX_TEXT]
    return keep(table, table.campaign._replace(draft=draft))


@TABLE.on("note")
def _note(table: Table, message: Message, world: World) -> Step[Table]:
    return keep(table, u.add_note(table.campaign, table.campaign.draft), fx.Announce("Note added."))


@TABLE.on("undo")
def _undo(table: Table, message: Message, world: World) -> Step[Table]:
    place = u.last_standing(table.campaign)
    if table.campaign.journal[place].deed is u.Deed.BEGIN:
        return Step(
            table, fx.Toast("Nothing is left to undo, except the evening’s start.", "Undo that", "unbegin")
        )
    return undo_line(table, place)


@TABLE.on("unbegin")
def _unbegin(table: Table, message: Message, world: World) -> Step[Table]:
    begun = [
        place
        for place, line in enumerate(table.campaign.journal)
        if line.deed is u.Deed.BEGIN and not line.struck
    ]
    campaign = u.undo(table.campaign, begun[-1])
    return keep(
        table, campaign, fx.Go(table.route(), replace=True), fx.Toast("The evening has not begun after all.")
    )


@TABLE.on("notes")
def _notes(table: Table, message: Message, world: World) -> Step[Table]:
    return Step(table.but(dialog=Message("open notes"), uncovered=False), fx.Focus(id_for("uncover")))


@TABLE.on("uncover")
def _uncover(table: Table, message: Message, world: World) -> Step[Table]:
    return Step(table.but(uncovered=True, briefed=True), fx.Focus("notes-title"))
