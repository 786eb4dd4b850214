"""The dialogs that add a line, set its options, or choose where it leads."""

import htpy as h
from htpy import Node

from storytable.language import tr, trc
from storytable.u.adventures.editing.cover import heroes_in
from storytable.u.adventures.editing.escaping import NAMES, gap_shown
from storytable.u.adventures.editing.lines import CHOICE, KEPT, PROSE, DraftLine, as_plain, first
from storytable.u.adventures.editing.overview import scenes_near
from storytable.u.limits import MAX_PURPOSE
from storytable_web.kit.runtime.screen import Dialog, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, isolated, menu, row
from storytable_web.kit.widgets.fields import choices, select, stepper, switch, text_field
from storytable_web.kit.widgets.pictures import sticker
from storytable_web.kit.widgets.sentences import quoting, tr_html
from storytable_web.u.editor import update_lines as update
from storytable_web.u.editor import words
from storytable_web.u.editor.model import HERE, Authoring, ChoosingScene, EditorDialog, LineAt
from storytable_web.u.editor.scene_index import scenes_to_tap
from storytable_web.u.editor.scene_page import KINDS, x_name
from storytable_web.u.editor.update import open_scene

_HAPPENINGS = {
    "learn": (tr("They find a clue or a thing"), tr("It can open a choice later")),
    "wound": (tr("Somebody is hurt"), tr("The sixth Wound puts a hero out")),
    "tick": (tr("Time passes"), tr("When the clock is full, trouble comes")),
    "heal": (tr("Somebody is healed"), tr("Wounds are taken away")),
    "forget": (tr("They lose a clue or a thing"), tr("Or use it up")),
    "bonus": (tr("They earn a bonus"), tr("A Player Point, for doing well")),
    PROSE: (tr("More words"), tr("They can be only for some players")),
    "place": (tr("They reach a new place"), tr("Its name heads the page")),
    "tip": (tr("A tip for the players"), tr("It stays out of their tale")),
    "referee": (tr("A secret"), tr("Only a human Referee sees it")),
}
_ROLLERS = [
    ("one hero", tr("One hero")),
    ("everyone", tr("All must succeed")),
    ("together", tr("Half must succeed")),
]
_NAMES = {
    "hero": tr("Whoever chose or rolled"),
    "other": tr("Somebody else in the party"),
    "party": tr("Everybody who is still in"),
    "helper": tr("The Study or Item used in the roll"),
}
_SCENES_TO_ASK_OF = 30


def happenings() -> Dialog:
    buttons = [
        button(
            [sticker(KINDS[word][0]), " ", label], tap(update.add, word), detail=detail, id=f"happens-{word}"
        )
        for word, (label, detail) in _HAPPENINGS.items()
    ]
    return Dialog(tr("What happens?"), h.div(class_="menu editor-happenings")[buttons], "happens", wide=True)


def names(model: Authoring) -> Dialog:
    asked = {
        key: isolated(question, model.language) for key, question in dict(model.overview.questions).items()
    }
    details: dict[str, Node] = {**{key: _NAMES[key] for key in NAMES}, **asked}
    buttons = [
        button(
            quoting(gap_shown(key), model.language, key.replace("_", " ")),
            tap(update.insert_name, gap_shown(key)),
            detail=detail,
            id=f"name-{at}",
        )
        for at, (key, detail) in enumerate(details.items())
    ]
    return Dialog(
        tr("Put in a name"), [h.p[tr("It is filled in when the story is played.")], menu(buttons)], "names"
    )


def new_roll(model: Authoring) -> Dialog:
    body = forms.form(
        tap(update.add_roll),
        text_field(
            tr("What does the hero try?"),
            forms.draft("roll"),
            model.draft("roll"),
            most=MAX_PURPOSE,
            placeholder=tr("Jump the gap"),
            autofocus=True,
        ),
        choices(
            tr("What does it take?"),
            forms.draft("attribute"),
            words.attribute_options(x_name(model), model.language),
            model.draft("attribute", "Action"),
        ),
        h.p(class_="dim")[
            tr("The dice decide between two scenes: one for a success, and one for a failure.")
        ],
        row(button(tr("Add the roll"), symbol="dices", look="primary"), look="end"),
    )
    return Dialog(tr("A roll"), body, "new-roll")


def _helpers(model: Authoring, at: LineAt, line: DraftLine) -> Node:
    chosen = line.listed.splitlines()
    known = [each.name for hero in model.review.adventure.heroes for each in hero.character.helpers]
    chips = [
        button(
            isolated(name, model.language),
            tap(update.toggle_helper, at, name),
            look="chip",
            pressed=name in chosen,
            id=f"helps-{n}",
        )
        for n, name in enumerate(dict.fromkeys([*known, *chosen]))
    ]
    return h.div(class_="form", role="group", aria_label=tr("What helps"))[h.b[tr("What helps?")], row(chips)]


def _roll(model: Authoring, at: LineAt, line: DraftLine) -> Node:
    attributes = words.attribute_options(x_name(model), model.language)
    if line.word == "check" and at.at == HERE:
        attributes.append(("any", words.attribute_words("any", "")))
    taking = choices(
        tr("What does it take?"),
        changed(update.choose, at, "name"),
        attributes,
        words.attribute_of(line.name),
    )
    if line.word == "try":
        return taking, _helpers(model, at, line)
    rollers = line.rollers if line.rollers in dict(_ROLLERS) else "one hero"
    scene, critical = model.passage_of(at), tap(dialogs.show, ChoosingScene(LineAt(at.at, "critical")))
    return [
        text_field(
            tr("The hero tries to…"),
            changed(update.write, at, "text"),
            line.text,
            most=MAX_PURPOSE,
            language=model.language,
        ),
        taking,
        choices(tr("Who rolls?"), changed(update.choose, at, "rollers"), _ROLLERS, rollers),
        _helpers(model, at, line),
        row(
            button(tr("A scene for a critical success"), critical, "star"),
            at.at != HERE
            and button(tr("Open the roll’s own scene"), tap(open_scene, scene), id="roll-scene"),
        ),
    ]


def _own_options(model: Authoring, at: LineAt, line: DraftLine) -> Node:
    match line.word:
        case "check" | "try":
            return _roll(model, at, line)
        case "wound" | "heal" | "bonus" | "tick":
            said = words.event_words(line, {})
            everyone = switch(tr("For everyone"), changed(update.turn, at, "everyone"), line.everyone)
            return stepper(
                tr("How many"), changed(update.count, at), line.amount, said
            ), line.word != "tick" and everyone
        case "forget":
            clues = [(key, words.clue_words(key, model.overview.clues)) for key in model.overview.clues]
            return select(tr("What is lost"), changed(update.choose, at, "name"), clues, line.name)
        case "choice":
            leading = tap(dialogs.show, ChoosingScene(at))
            once = switch(
                tr("Only once"),
                changed(update.turn, at, "once"),
                line.once,
                tr("It goes once it has been taken"),
            )
            return once, row(button(tr("Choose where it leads"), leading, "signpost", id="leads"))
    return None


def _conditions(model: Authoring, at: LineAt, line: DraftLine) -> Node:
    clues, setting = model.overview.clues, model.setting
    clock, heroes = first(setting, "clock"), [hero.name for hero in heroes_in(setting).values()]
    near = scenes_near(model.overview, model.scene, _SCENES_TO_ASK_OF)[1:]
    offered = words.conditions_to_offer(clues, heroes, clock.amount if clock else 0, near)
    options = [(each, words.condition_words(each, clues)) for each in offered if each not in line.conditions]
    toggle = changed(update.toggle_condition, at)
    chips = [
        button(
            quoting(said, model.language, *words.quotes_in(line, clues)),
            toggle.given(each),
            "x",
            look="chip",
            id=f"condition-{n}",
            name=tr("Remove: {condition}", condition=said),
        )
        for n, each in enumerate(line.conditions)
        if (said := words.condition_words(each, clues))
    ]
    follows = line.otherwise or (at.at > 0 and bool(model.lines[at.at - 1].conditions))
    return [
        select(
            tr("When is it offered?") if line.word == CHOICE else tr("When does it happen?"),
            toggle,
            [("", tr("Add another condition…") if chips else tr("Always")), *options],
            "",
        ),
        bool(chips) and row(chips),
        follows
        and switch(
            tr("Otherwise"),
            changed(update.turn, at, "otherwise"),
            line.otherwise,
            tr("If the one above is not"),
        ),
    ]


def _from_twine(model: Authoring, at: LineAt, line: DraftLine) -> Node:
    can_be_plain = line.word == KEPT and as_plain(model.review.adventure, line)
    return [
        h.p[tr("This line has styles, links or rules that the page has no form for. It is kept as it is.")],
        row(
            button(tr("Change it as Twee"), tap(dialogs.show, EditorDialog.SCENE_TWEE), "code"),
            bool(can_be_plain) and button(tr("Make it plain words"), tap(update.make_plain, at.at), "pencil"),
        ),
    ]


def line_options(model: Authoring, at: LineAt) -> Dialog:
    line = model.line(at)
    is_roll, is_known = line.word in ("check", "try"), line.word in KINDS
    moves = [
        button(label, tap(update.move, at.at, by), symbol, id=f"move-{symbol}", repeat=True)
        for label, by, symbol in ((trc("move", "Up"), -1, "arrow-up"), (trc("move", "Down"), 1, "arrow-down"))
    ]
    removing = button(
        tr("Remove"), tap(update.remove, at, model.changes), "trash-2", look="danger", id="remove"
    )
    body = [
        [_own_options(model, at, line), not is_roll and _conditions(model, at, line)]
        if is_known
        else _from_twine(model, at, line),
        row(
            row((at.at == HERE or not at.word) and removing, not is_roll and moves),
            button(tr("Done"), tap(dialogs.close), look="primary"),
            look="spread",
        ),
    ]
    return Dialog(KINDS[line.word][1] if is_known else tr("A line of Twee"), body, "line-options")


def choosing_scene(model: Authoring, at: LineAt) -> Dialog:
    line = model.line(at)
    can_go = at.word in ("critical", "out") and line.target
    body = [
        row(
            button(tr("A new scene"), tap(update.new_scene, at), "plus", look="primary", id="lead-new"),
            bool(can_go) and button(trc("scene", "None"), tap(update.remove, at, model.changes), id="remove"),
        ),
        scenes_to_tap(model, lambda name: tap(update.lead_to, at, name), "lead"),
    ]
    title = (
        tr_html("Where does “{choice}” lead?", choice=isolated(line.text, model.language))
        if line.text
        else tr("Where does it lead?")
    )
    return Dialog(title, body, "choosing-scene", wide=True)
