"""What taps do on a character's page. Buying dots is in `shop`."""

from collections import Counter
from dataclasses import replace

from storytable import u
from storytable.language import listed, tr
from storytable.u.rules.character import Purchase
from storytable.words import tidy
from storytable_web.kit.files import file_name
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World
from storytable_web.u import routes
from storytable_web.u.character.model import Builder
from storytable_web.u.model import opened, save, save_deletion, save_with_undo, take_back
from storytable_web.u.storage import CAMPAIGNS


def open(world: World, rest: str) -> Builder:
    model = opened(Builder, world, rest)
    id, character, origin = routes.parts_of(rest)
    back = routes.table(id) if origin == routes.FROM_TABLE else routes.campaign(id)
    if any(str(story.id) == origin for story in model.campaign.stories):
        back = routes.story(id, int(origin))
    hidden = [each.id for each in model.campaign.characters if each.is_secret]
    return replace(model, shopper=character, back=back, uncovered=character not in hidden)


def resume(fresh: Builder, last: Builder) -> Builder:
    # The name and description are saved as they are typed.
    drafts = {key: text for key, text in last.drafts.items() if key in u.TRAITS}
    return replace(fresh, drafts=drafts, ideas_passed=last.ideas_passed, surprise=last.surprise)


@handler
def type_name(model: Builder, world: World, text: str) -> Step[Builder]:
    campaign = u.describe(model.campaign, model.shopper, tidy(text) or u.UNNAMED, model.character.description)
    return save(model.with_draft("name", text), campaign)


@handler
def type_description(model: Builder, world: World, text: str) -> Step[Builder]:
    campaign = u.describe(model.campaign, model.shopper, model.character.name, text)
    return save(model.with_draft("description", text), campaign)


@handler
def portray(model: Builder, world: World, portrait: str) -> Step[Builder]:
    return save(model.closed(), u.portray(model.campaign, model.shopper, portrait))


def _less(dots: tuple[Purchase, ...], others: tuple[Purchase, ...]) -> tuple[Purchase, ...]:
    return tuple((Counter(dots) - Counter(others)).elements())


@handler
def surprise(model: Builder, world: World) -> Step[Builder]:
    """Hand-picked traits stay. If they leave nothing to spend they go, with a way back."""
    by_hand = _less(model.character.purchases, model.surprise)
    left = u.STARTING_POINTS - sum([each.starting for each in by_hand])
    keep = by_hand if left >= u.PRICES[u.Ware.STUDY] else ()
    campaign = u.surprise(model.campaign, model.shopper, world.seed, keep)
    new = campaign.character(model.shopper)
    traits = listed([trait.name for ware in u.TRAITS for trait in new.traits(ware)])
    words = fx.Announce(f"{new.name}. {new.description} {traits}.")
    model = replace(model, drafts={}, surprise=_less(new.purchases, keep))
    if keep:
        return save_with_undo(model, campaign, tr("What you picked has been kept."), words)
    if by_hand:
        before = fx.Discard(CAMPAIGNS, model.id, model.campaign, ("before-changing", model.character.name))
        return save_with_undo(model, campaign, tr("The points have been spent afresh."), before, words)
    return save(model, campaign, words)


@handler
def favour(model: Builder, world: World, attribute: u.Attribute) -> Step[Builder]:
    return save(model, u.favour(model.campaign, model.shopper, attribute))


@handler
def adjust(model: Builder, world: World, by: int, attribute: u.Attribute | None) -> Step[Builder]:
    return save(model, u.adjust(model.campaign, model.shopper, attribute, by))


@handler
def hand_over(model: Builder, world: World, player: int) -> Step[Builder]:
    return save(model, u.hand_over(model.campaign, model.shopper, player))


@handler
def copy(model: Builder, world: World) -> Step[Builder]:
    campaign = u.copy_character(model.campaign, model.shopper)
    return save(
        model,
        campaign,
        fx.Go(routes.character(model.id, campaign.last_id)),
        fx.Toast(tr("This is the copy.")),
    )


@handler
def download(model: Builder, world: World) -> Step[Builder]:
    name, text = file_name(model.character.name, "json"), u.dump_character(model.character)
    campaign = u.share_character(model.campaign, model.shopper)
    kept = fx.Toast(tr("Its dots now live on in the file too, so earned points cannot be refunded for them."))
    download = fx.Download(name, text, "application/json")
    return save(model.closed(), campaign, download, kept if campaign != model.campaign else None)


@handler
def delete(model: Builder, world: World) -> Step[Builder]:
    campaign = u.remove_character(model.campaign, model.shopper)
    model, focus = replace(model, before_deleting=model.campaign), fx.Focus("title")
    if model.character.is_secret:
        return save_deletion(model, campaign, "", focus, notice=tr("Deleted a Referee’s character."))
    return save_deletion(model, campaign, model.character.name, focus)


@handler
def bring_back(model: Builder, world: World) -> Step[Builder]:
    return take_back(model, world, model.before_deleting or model.campaign, model.campaign)
