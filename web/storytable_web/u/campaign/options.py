"""A campaign's name, its X, its house rules and its Abilities."""

from dataclasses import replace
from typing import Literal, NamedTuple

import htpy as h
from htpy import Node

from storytable import u
from storytable.language import tr, trc
from storytable.u.limits import MAX_LINE, MAX_NAME, MAX_PRICE
from storytable.u.rules.suggestions import ABILITIES, X_NAMES
from storytable.words import tidy
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Dialog, Page, Screen, Step, World, changed, tap
from storytable_web.kit.widgets import dialogs, forms
from storytable_web.kit.widgets.controls import button, column, icon_button, isolated, panel, row, top_bar
from storytable_web.kit.widgets.fields import stepper, switch, text_field
from storytable_web.u import routes
from storytable_web.u.model import CampaignModel, opened, save, save_deletion
from storytable_web.u.parts import X_DETAIL, draft_field, price_words
from storytable_web.u.storage import export


class Editing(NamedTuple):
    """The Ability at a place in the list, or a new one."""

    place: int | None = None


class OptionsPage(CampaignModel[Editing]):
    def key(self, part: str) -> str:
        """Each Ability has drafts of its own, which wait while its dialog is closed."""
        return f"{part}-{self.edited.name}"

    @property
    def edited(self) -> u.Ability:
        place = self.dialog.place if self.dialog else None
        return u.Ability("", u.PRICES[u.Ware.STUDY]) if place is None else self.campaign.abilities[place]

    @property
    def typed(self) -> u.Ability:
        name, price, effect = [
            self.draft(self.key(part), str(old)) for part, old in self.edited._asdict().items()
        ]
        return u.Ability(name, int(price), effect)


def _resume(fresh: OptionsPage, last: OptionsPage) -> OptionsPage:
    return replace(fresh, drafts=last.drafts).without_drafts("campaign", "x")


@handler
def _type_name(model: OptionsPage, world: World, text: str) -> Step[OptionsPage]:
    return save(
        model.with_draft("campaign", text),
        u.rename_campaign(model.campaign, tidy(text) or tr("A new campaign")),
    )


@handler
def _name_x(model: OptionsPage, world: World, text: str) -> Step[OptionsPage]:
    return save(model.with_draft("x", text), u.name_x(model.campaign, tidy(text) or "X"))


@handler
def _set_option(
    model: OptionsPage, world: World, on: bool, option: Literal["abilities", "both_help", "spend_earned"]
) -> Step[OptionsPage]:
    return save(model, u.set_options(model.campaign, model.campaign.options._replace(**{option: on})))


@handler
def _step_price(model: OptionsPage, world: World, by: int) -> OptionsPage:
    return model.with_draft(model.key("price"), str(max(1, min(MAX_PRICE, model.typed.price + by))))


@handler
def _save_ability(model: OptionsPage, world: World) -> Step[OptionsPage]:
    campaign = u.set_ability(model.campaign, model.typed, model.edited.name)
    return save(
        model.without_drafts(*map(model.key, u.Ability._fields)).closed(),
        campaign,
        fx.IfSaved(fx.Announce(tr("Saved."))),
    )


@handler
def _add_idea(model: OptionsPage, world: World, place: int) -> Step[OptionsPage]:
    added = fx.Announce(tr("Added {name}.", name=ABILITIES[place].name))
    return save(model, u.set_ability(model.campaign, ABILITIES[place]), added, fx.Focus("new-ability"))


@handler
def _remove(model: OptionsPage, world: World, place: int) -> Step[OptionsPage]:
    name = model.campaign.abilities[place].name
    notice = tr("Removed {name}. Anyone who has it keeps it.", name=name)
    return save_deletion(
        model, u.remove_ability(model.campaign, name), name, fx.Focus("new-ability"), notice=notice
    )


@handler
def _export(model: OptionsPage, world: World) -> Step[OptionsPage]:
    return Step(model, export(model.campaign))


def _abilities(campaign: u.Campaign) -> Node:
    rows = [
        h.li[
            h.span(class_="words")[
                h.b[isolated(name)], " ", h.small[price_words(price), " ", isolated(effect)]
            ],
            icon_button(
                "pencil", tr("Edit {name}", name=name), tap(dialogs.show, Editing(place)), look="quiet"
            ),
            icon_button("trash-2", tr("Remove {name}", name=name), tap(_remove, place), look="quiet"),
        ]
        for place, (name, price, effect) in enumerate(campaign.abilities)
    ]
    listed = {ability.name for ability in campaign.abilities}
    ideas = [
        button(each.name, tap(_add_idea, place), "plus", look="chip")
        for place, each in enumerate(ABILITIES)
        if each.name not in listed
    ]
    new = button(tr("New Ability"), tap(dialogs.show, Editing()), "plus", id="new-ability")
    return bool(rows) and h.div(class_="u-shelf")[h.ul[rows]], row(new, ideas)


def _dialog(model: OptionsPage) -> Dialog:
    old, about = model.edited, tr("What it lets a character do")
    form = forms.form(
        tap(_save_ability),
        draft_field(model, tr("Name"), model.key("name"), old.name, autofocus=True),
        stepper(tr("Price"), changed(_step_price), str(model.typed.price), tr("Player Points for each dot")),
        draft_field(
            model,
            trc("of an Ability", "Effect"),
            model.key("effect"),
            old.effect,
            MAX_LINE,
            lines=3,
            detail=about,
        ),
        row(button(tr("Save the Ability"), symbol="check", look="primary"), look="end"),
    )
    return Dialog(
        tr("Edit the Ability") if old.name else tr("New Ability"),
        form,
        "ability",
        close=tap(dialogs.set_aside),
    )


def _view(model: OptionsPage, world: World) -> Page:
    campaign = model.campaign
    options, x_name, name_x = campaign.options, campaign.x_name, changed(_name_x)
    secret = tr("The file includes the Referee’s secrets")
    body = column(
        panel(
            tr("Names"),
            text_field(
                tr("Campaign"), changed(_type_name), model.draft("campaign", campaign.name), most=MAX_NAME
            ),
            text_field(
                tr("What X stands for"), name_x, model.draft("x", x_name), most=MAX_NAME, detail=X_DETAIL
            ),
            row([button(name, name_x.given(name), look="chip", pressed=name == x_name) for name in X_NAMES]),
        ),
        panel(
            tr("Rules"),
            switch(
                tr("A Study and an Item can both help"),
                changed(_set_option, "both_help"),
                options.both_help,
                tr("Otherwise a check gets one or the other."),
            ),
            switch(
                tr("Earned points can be spent"),
                changed(_set_option, "spend_earned"),
                options.spend_earned,
                tr("Otherwise they are saved up."),
            ),
        ),
        panel(
            tr("Abilities"),
            switch(
                tr("Characters can buy Abilities"),
                changed(_set_option, "abilities"),
                options.abilities,
                tr("Special powers, with prices that the Referee sets."),
            ),
            options.abilities and _abilities(campaign),
        ),
        row(button(tr("Export the campaign"), tap(_export), "download", detail=secret)),
        look="narrow",
    )
    dialog = _dialog(model) if model.dialog else None
    return Page(
        tr("Options of {name}", name=campaign.name),
        [top_bar(tr("Options"), routes.campaign(model.id)), body],
        dialog,
    )


SCREEN = Screen(lambda world, rest: opened(OptionsPage, world, rest), _view, _resume)
