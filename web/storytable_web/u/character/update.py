"""What taps do on a character's page. Buying dots is in `shop`."""

from dataclasses import replace

from storytable import u
from storytable.words import listed, tidy
from storytable_web.kit import effects as fx
from storytable_web.kit.files import file_name
from storytable_web.kit.messages import handler
from storytable_web.kit.screen import Step, World
from storytable_web.u import routes
from storytable_web.u.character.model import Builder
from storytable_web.u.model import opened, save, save_with_undo, take_back


def open(world: World, rest: str) -> Builder:
    model = opened(Builder, world, rest)
    id, character, origin = routes.parts_of(rest)
    back = routes.table(id) if origin == routes.FROM_TABLE else routes.campaign(id)
    if any(str(story.id) == origin for story in model.campaign.stories):
        back = routes.story(id, int(origin))
    hidden = [
        each.id for each in model.campaign.characters_of(u.NOBODY) if each.resting and each.name != u.UNNAMED
    ]
    return replace(model, shopper=character, back=back, uncovered=character not in hidden)


def resume(fresh: Builder, last: Builder) -> Builder:
    # The name and description are saved as they are typed.
    drafts = {key: text for key, text in last.drafts.items() if key in u.TRAITS}
    return replace(fresh, drafts=drafts, ideas_passed=last.ideas_passed)


@handler
def type_name(model: Builder, world: World, text: str) -> Step[Builder]:
    campaign = u.describe(model.campaign, model.shopper, tidy(text) or u.UNNAMED, model.character.description)
    return save(model.with_draft("name", text), campaign)


@handler
def type_description(model: Builder, world: World, text: str) -> Step[Builder]:
    campaign = u.describe(model.campaign, model.shopper, model.character.name, text)
    return save(model.with_draft("description", text), campaign)


@handler
def surprise(model: Builder, world: World) -> Step[Builder]:
    campaign = u.surprise(model.campaign, model.shopper, world.seed)
    new = campaign.character(model.shopper)
    traits = listed([trait.name for ware in u.TRAITS for trait in new.traits(ware)])
    words = fx.Announce(f"{new.name}. {new.description} {traits}.")
    by_hand = model.character.purchases and not model.surprised
    model = replace(model, drafts={}, surprised=True)
    if by_hand:
        return save_with_undo(model, campaign, "The points have been spent afresh.", words)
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
        model, campaign, fx.Go(routes.character(model.id, campaign.last_id)), fx.Toast("This is the copy.")
    )


@handler
def download(model: Builder, world: World) -> Step[Builder]:
    name, text = file_name(model.character.name, "json"), u.dump_character(model.character)
    return Step(model.closed(), fx.Download(name, text, "application/json"))


@handler
def delete(model: Builder, world: World) -> Step[Builder]:
    campaign, notice = u.remove_character(model.campaign, model.shopper), f"Deleted {model.character.name}."
    return save_with_undo(replace(model, before_deleting=model.campaign), campaign, notice, fx.Focus("title"))


@handler
def bring_back(model: Builder, world: World) -> Step[Builder]:
    return take_back(model, world, model.before_deleting or model.campaign, model.campaign)
