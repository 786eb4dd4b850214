"""What every screen of a campaign shares: the campaign, half-typed fields, a dialog, and a way back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

from htpy import Element

from storytable import u
from storytable.u.limits import MAX_NAME
from storytable_web.kit import effects as fx
from storytable_web.kit.legacy import Message, say, text_field
from storytable_web.kit.screen import Page, Screen, Step, World
from storytable_web.u.storage import CAMPAIGNS


@dataclass(frozen=True)
class Form:
    """A screen with text fields and dialogs. `dialog` is the message that opened the present one."""

    dialog: Message | None = None
    drafts: Mapping[str, str] = field(default_factory=dict)

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    @property
    def showing(self) -> str:
        return self.dialog.text() if self.dialog else ""

    def typed(self, message: Message) -> Self:
        return self.but(drafts={**self.drafts, message.said: message.value})

    def draft(self, key: str, default: str = "") -> str:
        return self.drafts.get(say("type", key), default)

    def with_draft(self, key: str, text: str) -> Self:
        return self.typed(Message(say("type", key), text))

    def field(self, label: str, key: str, default: str = "", most: int = MAX_NAME, **more: Any) -> Element:
        """A field that does nothing until its form is sent."""
        return self.live_field(label, say("type", key), default, most, **more)

    def live_field(self, label: str, message: str, saved: str, most: int = MAX_NAME, **more: Any) -> Element:
        """What is typed stays as typed, while its handler saves a tidied copy."""
        return text_field(label, message, self.drafts.get(message, saved), most=most, **more)


@dataclass(frozen=True, kw_only=True)
class Desk(Form):
    """`subject` is the character, story or player that the screen is about."""

    id: str
    campaign: u.Campaign
    subject: int = u.NOBODY
    uncovered: bool = False  # the Referee's secrets; never saved
    way_back: tuple[u.Campaign, u.Campaign] | None = None  # before and after

    def route(self, screen: str = "campaign", *parts: int | str) -> str:
        return "/".join(["/u", screen, self.id, *map(str, parts)])


F = TypeVar("F", bound=Form)
D = TypeVar("D", bound=Desk)


def open_desk(kind: type[D], world: World, rest: str) -> D:
    """`rest` is the campaign's id, then perhaps the subject's."""
    id, subject, *_ = *rest.split("/"), ""
    number = int(subject) if subject.isdecimal() and len(subject) < 20 else u.NOBODY
    return kind(id=id, campaign=world.store.need(CAMPAIGNS, id), subject=number)


def _alike(one: u.Campaign, other: u.Campaign) -> bool:
    return one._replace(draft="") == other._replace(draft="")


def keep(desk: D, campaign: u.Campaign, *effects: fx.Effect) -> Step[D]:
    if desk.way_back and not _alike(desk.way_back[1], campaign):
        # The way back has gone, so its toast goes too, unless a new one is taking its place.
        desk = desk.but(way_back=None)
        if not any(isinstance(effect, fx.Toast) for effect in effects):
            effects = (*effects, fx.After(0, "app:toast-close"))
    return Step(desk.but(campaign=campaign), fx.Save(CAMPAIGNS, desk.id, campaign), *effects)


def keep_for_now(
    desk: D, campaign: u.Campaign, notice: str, *effects: fx.Effect, back: str = "Undo"
) -> Step[D]:
    """Save, with a toast that offers the way back."""
    desk = desk.but(way_back=(desk.campaign, campaign), dialog=None)
    return keep(desk, campaign, fx.Toast(notice, back, "take-back"), *effects)


def keep_new(
    world: World, campaign: u.Campaign, screen: str = "campaign", *parts: int, replace: bool = False
) -> list[fx.Effect]:
    """Save a new campaign, and open one of its screens."""
    desk = Desk(id=world.new_id(), campaign=campaign)
    return [fx.Save(CAMPAIGNS, desk.id, campaign), fx.Go(desk.route(screen, *parts), replace)]


def form_screen(open: Callable[[World, str], F | Step[F]], view: Callable[[F, World], Page]) -> Screen[F]:
    screen = Screen(open, view)

    @screen.on("type")
    def _type(form: F, message: Message, world: World) -> F:
        return form.typed(message)

    @screen.on("suggest")
    def _suggest(form: F, message: Message, world: World) -> F:
        return form.with_draft(message.text(), message.text(1))

    @screen.on("open")
    def _open(form: F, message: Message, world: World) -> F:
        # Fields in a dialog have keys that start with "new", and start afresh.
        drafts = {key: text for key, text in form.drafts.items() if not key.startswith("type new")}
        return form.but(dialog=message, drafts=drafts)

    @screen.on("close")
    def _close(form: F, message: Message, world: World) -> F:
        return form.but(dialog=None)

    return screen


def desk_screen(open: Callable[[World, str], D | Step[D]], view: Callable[[D, World], Page]) -> Screen[D]:
    screen = form_screen(open, view)

    @screen.on("take-back")
    def _take_back(desk: D, message: Message, world: World) -> Step[D]:
        if desk.way_back is None or not _alike(desk.way_back[1], desk.campaign):
            raise u.Refused("Something else has changed since, so that cannot be taken back.")
        before = desk.way_back[0]._replace(draft=desk.campaign.draft)
        return keep(desk.but(way_back=None, drafts={}), before, fx.Announce("Brought back."))

    return screen
