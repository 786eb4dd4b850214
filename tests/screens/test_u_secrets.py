"""One Referee's secrets stay from the next, and players' names stay on the device."""

from screens.u_device import app_with, saved
from storytable import u
from storytable.u import adventures as adv
from storytable_web.kit.links import unpack
from storytable_web.kit.runtime import effects as fx
from u_samples import ADA, BEN, CIRCUS, CY, MARROW, paid, playing, prepared, rich

LION = u.Character(0, "SECRET lion")


def cast_shown_to(app, referee):
    app.tap("Write a story")
    app.tap(referee)
    if app.page.all("#uncover"):
        app.tap("Show the secrets")
    app.tap("#step-1")
    shown = "SECRET" in app.html
    app.go("/u/campaign/a")
    return shown


def test_the_next_storys_referee_is_asked_for_and_sees_only_their_own_cast():
    app = app_with(paid(u.add_extra(playing(), LION, CIRCUS), finale=True), "/u/campaign/a")
    assert not cast_shown_to(app, "Ben")
    assert saved(app).stories[-1].referee == BEN
    assert cast_shown_to(app, "Ada")
    app.tap("Ready-made")
    app.tap("The Drowned Bell")
    assert "Who will be its Referee" in app.text


def test_an_untitled_story_is_not_handed_on_with_its_cast():
    campaign = u.add_story(prepared(), u.Story("A new story", referee=ADA))
    app = app_with(u.add_extra(campaign, LION, campaign.last_id), "/u/campaign/a")
    assert not cast_shown_to(app, "Ben")
    assert cast_shown_to(app, "Ada")


def test_an_imported_hidden_character_goes_to_a_story_of_whoever_imports_it():
    for campaign in prepared(), u.remove_story(prepared(), CIRCUS):
        app = app_with(campaign, "/u/campaign/a")
        app.tap("More for Cy")
        app.upload("Import a character", u.dump_character(LION).encode())
        assert saved(app).story(saved(app).characters[-1].story).referee == CY
        assert not cast_shown_to(app, "Ada")
        assert cast_shown_to(app, "Cy")


def test_an_exported_journal_names_the_players_only_if_asked():
    app = app_with(rich(1), "/u/journal/a")
    for name in "Export", "Include the players’ names", "Without secrets", "Export", "Without secrets":
        app.tap(name)
    named, unnamed = [each.content for each in app.did(fx.Download)]
    assert "Ada 3, Ben 3, Cy 1" in named
    assert unnamed == named.replace("Ada 3, Ben 3, Cy 1", "Player A 3, Player B 3, Player C 1")


def test_a_tale_names_the_heroes_and_never_their_players():
    campaign = u.rename_player(prepared(), BEN, "Benedict")
    campaign = adv.evenings.begin(campaign, adv.load(":: A\n{hero} wins."), [MARROW], 1)
    app = app_with(campaign, "/u/run/a")
    for name in "Read your tale", "Share", "Save as text":
        app.tap(name)
    link = unpack(app.did(fx.Share)[-1].link.partition("shared-tale/")[2])
    for sent in link, app.did(fx.Download)[-1].content:
        assert "Marrow wins." in sent and "Benedict" not in sent
