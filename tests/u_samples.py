"""-U- campaigns for tests and benchmarks."""

from storytable import u
from storytable_web.kit.runtime.memory_host import MemoryStorage
from storytable_web.kit.storage.store import Store
from storytable_web.u.storage import CAMPAIGNS

NOW = 1_800_000_000_000


def storage_with(**campaigns):
    """What localStorage holds once these are saved, by id."""
    storage = MemoryStorage()
    for id, campaign in campaigns.items():
        Store(storage).save(CAMPAIGNS, id, campaign, NOW)
    return storage.values


def prepared():
    """Ada referees a story for Ben's Marrow and Cy's Pim. Nothing is bought, and no evening has begun."""
    campaign = u.new_campaign("Fridays", ["Ada", "Ben", "Cy"])
    campaign = u.add_character(u.add_character(campaign, BEN, "Marrow"), CY, "Pim")
    story = u.Story(
        "The Circus",
        "Wagons roll in.",
        "SECRET nobody drives them.",
        (u.Motive("SECRET ringmaster", "SECRET goal", "SECRET reason"),),
        ("SECRET lion",),
        "SECRET show",
        referee=ADA,
    )
    return u.add_story(campaign, story)


ADA, BEN, CY, MARROW, PIM, CIRCUS = range(1, 7)


def playing():
    """Evening 1 is open. Marrow has Action 2, Knots 2 and Lantern 1, and 5 starting points left."""
    campaign = prepared()
    for ware, name in (u.Ware.STUDY, "Knots"), (u.Ware.STUDY, "Knots"), (u.Ware.ITEM, "Lantern"):
        campaign = u.buy(campaign, MARROW, ware, name)
    return u.begin_evening(campaign, CIRCUS, NOW)


def paid(campaign, **verdict):
    return u.pay(campaign, len(campaign.evenings), u.Verdict(**verdict))


def rich(evenings):
    """Between evenings. Each one has paid Ada and Ben 3 points, and Cy 1."""
    campaign = paid(playing(), bonuses={BEN: 2})
    for _ in range(evenings - 1):
        campaign = paid(u.begin_evening(campaign, CIRCUS, NOW), bonuses={BEN: 2})
    return campaign


def awkward():
    """Mid-evening, with long names, other scripts, many dots, an undone roll, and Pim out."""
    campaign = rich(12)._replace(options=u.Options(abilities=True))
    campaign = u.name_x(u.rename_campaign(campaign, "W" * 60), "Extraordinariness")
    campaign = u.rename_player(u.rename_player(campaign, BEN, "Benedictus" * 6), CY, "さくら")
    campaign = u.describe(campaign, MARROW, "Marrowbone" * 6, "She keeps the light. " * 10)
    campaign = u.describe(campaign, PIM, "ليلى بنت البحر", "صيادة لا تخاف من شيء!")
    campaign = u.set_ability(campaign, u.Ability("夜目", 5, "暗闇でも見える。"))
    for ware, name in [(u.Ware.STUDY, "Knots")] * 5 + [(u.Ware.ITEM, "M" * 60), (u.Ware.ABILITY, "夜目")]:
        campaign = u.buy(campaign, MARROW, ware, name)
    campaign = u.change_story(campaign, campaign.story(CIRCUS)._replace(title="The Circus " * 5))
    campaign = u.begin_evening(u.add_character(campaign, u.NOBODY, "Lion"), CIRCUS, NOW)
    for _ in range(2):
        campaign = u.record_roll(campaign, u.Check(PIM, u.Attribute.X), [(3, 3, 3)])
    campaign = u.undo(campaign, u.last_standing(campaign))
    return u.add_note(u.wound(campaign, PIM, 6, "a piano"), "הפעמון צלצל שוב!")


def long_campaign(lines, per_evening=100):
    """The Drowned Bell, in the middle of an evening, with at least this many journal lines."""
    campaign = u.first_evening(u.READY_MADE["bell"], "Ada", ["Ben", "Cy", "Dee", "Eli"], NOW)
    heroes, story = campaign.characters[:4], campaign.stories[0].id
    while (count := len(campaign.journal)) < lines:
        hero = heroes[count // 5 % 4]
        if count % per_evening == 0:
            campaign = u.begin_evening(paid(campaign), story, NOW + count * 10**6)
        elif count % 5 == 0:
            campaign = u.add_note(campaign, f"The bell rang again, {count} times, from under the harbour.")
        elif count % 5 == 1:
            campaign = (u.heal if campaign.character(hero.id).wounds > 3 else u.wound)(campaign, hero.id, 2)
        else:
            check = u.Check(hero.id, hero.favourite, hero.traits(u.Ware.STUDY)[0].name)
            campaign = u.record_roll(campaign, check, u.roll(u.chances(campaign, check), count))
    return campaign
