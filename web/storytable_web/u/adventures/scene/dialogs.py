"""The dialogs over a scene."""

import htpy as h

from storytable.language import tr
from storytable.u import adventures as adv
from storytable.u.limits import MAX_NAME
from storytable_web.kit.runtime.screen import Dialog, World, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, isolated, link, row
from storytable_web.kit.widgets.fields import select, text_field
from storytable_web.u import routes as u_routes
from storytable_web.u.adventures.parts import abilities, authored, description, face, tale_text
from storytable_web.u.adventures.scene import going_back
from storytable_web.u.adventures.scene.choice_list import roll_words
from storytable_web.u.adventures.scene.model import Opened, Playing
from storytable_web.u.adventures.scene.status import wound_words
from storytable_web.u.adventures.scene.trying import candidates, real_dice_for
from storytable_web.u.adventures.scene.update import let_try, roll, use_real_dice
from storytable_web.u.adventures.scene.update_ending import NEW_CAMPAIGN, keep_heroes, player_draft
from storytable_web.u.storage import CAMPAIGNS


def _who_tries(run: adv.Run, choice: adv.Choice) -> Dialog:
    own = any(run.heroes[hero].names_helpers for hero in run.standing)
    advice = tr("Name a Study or Item only if you can say how it helps. The others at the table decide.")
    body = [
        own
        and h.p(class_="dim")[
            advice if len(run.heroes) > 1 else tr("Name a Study or Item if you can say how it helps.")
        ],
        candidates(run, choice, let_try),
        row(
            button(tr("Done"), tap(dialogs.close)),
            button(roll_words(choice), tap(roll, run.steps), "dices", look="primary", id="roll-now"),
            look="end",
        ),
    ]
    return Dialog(authored(run.adventure, choice.text), body, "who-tries")


def _heroes(run: adv.Run) -> Dialog:
    cards = [
        h.div(class_="adv-hero-card")[
            face(hero, at),
            h.span(class_="words")[
                h.b[isolated(hero.name), h.small[f" · {wound_words(run, at)}"]],
                description(run.adventure, hero),
                abilities(run.adventure, hero),
            ],
        ]
        for at, hero in enumerate(run.heroes)
    ]
    rules = tr(
        "Each dot is one chance: three dice, which succeed if two match. "
        "Each heart is a Wound that a hero can still take. One more after that puts them out of the story."
    )
    return Dialog(
        tr("Your heroes") if len(cards) > 1 else tr("Your hero"), [cards, h.p(class_="dim")[rules]], "heroes"
    )


def _keep_heroes(model: Playing, world: World) -> Dialog:
    heroes = model.run.heroes
    campaigns = [
        (NEW_CAMPAIGN, tr("A new campaign")),
        *[(each.id, each.title) for each in world.store.entries(CAMPAIGNS.name)],
    ]
    form = forms.form(
        tap(keep_heroes),
        h.p[
            tr(
                "A campaign keeps heroes from story to story, "
                "and lets their players spend Player Points on them."
            )
        ],
        len(campaigns) > 1
        and select(tr("Keep in"), forms.draft("campaign"), campaigns, model.draft("campaign")),
        [
            text_field(
                tr("Who plays {name}?", name=hero.name),
                forms.draft(f"player-{at}"),
                player_draft(model, at),
                most=MAX_NAME,
            )
            for at, hero in enumerate(heroes)
        ],
        len(heroes) > 1 and h.p(class_="dim")[tr("Clear a name to leave that hero out.")],
        row(button(tr("Keep"), symbol="check", look="primary"), look="end"),
    )
    return Dialog(tr("Keep your heroes") if len(heroes) > 1 else tr("Keep your hero"), form, "keep-heroes")


def dialog(model: Playing, world: World) -> Dialog | None:
    run = model.run
    match model.dialog:
        case Opened.STORY_SO_FAR:
            tale = h.div(class_="panel sheet", tabindex="0")[tale_text(adv.tale(run))]
            journal = model.campaign and row(
                link(
                    tr("Journal"),
                    u_routes.journal(model.id),
                    "scroll-text",
                    detail=tr("Read it all, or undo a step"),
                )
            )
            return Dialog(tr("The story so far"), [journal, tale], "so-far", wide=True)
        case Opened.HEROES:
            return _heroes(run)
        case Opened.KEEP_HEROES:
            return _keep_heroes(model, world)
        case Opened.GO_BACK:
            return going_back.dialog(model)
        case Opened.WHO_TRIES if model.selected:
            return _who_tries(run, model.selected.choice)
        case Opened.REAL_DICE if model.selected:
            return real_dice_for(model, run, model.selected.choice, tap(use_real_dice))
    return None
