"""The storybook's list, and how games fill it."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from documents_kept import keeps
from screens.driver import App
from screens.playing import at_table, game_in, play_until
from screens.stories import AT, AWKWARD, FERRETS, MARKUP, SWAN, book_of, dealt, many, told
from storytable import storytime as st
from storytable_web.kit.runtime.effects import Download, Focus
from storytable_web.storytime.storybook.add_story import find_kept, keep, rewrite, story_id
from storytable_web.storytime.storybook.storage import STORIES, STORY

FIXTURES = Path(__file__).parent.parent / "fixtures/saves"
VERSION_1 = (FIXTURES / "story-v1.json").read_text("utf-8").strip()


def titles(app):
    return [tile.one("h2").text for tile in app.page.all(".storybook-tile")]


def ids(app):
    links = [link for tile in app.page.all(".storybook-tile") for link in tile.all("a")]
    return [link.attrs["href"].rpartition("/")[2] for link in links]


def count(app):
    return app.page.one("#storybook-count").text


def finished_game():
    app = at_table(st.new_game(["Fox", "Owl"], st.builtin_deck("everyday"), seed=3), open_hands=True)
    play_until(app)
    return app, game_in(app)


def kept_ids(game):
    return [story_id("g", told, number) for number, told in enumerate(game.finished)]


def test_an_empty_storybook_leads_to_a_game():
    app = App("/storybook")
    assert "No stories yet" in app.text
    app.tap("Play StoryTime")
    assert app.route == "/storytime/new"


def test_every_finished_story_is_kept_with_its_deck_and_players():
    app, game = finished_game()
    app.go("/storybook")
    assert ids(app) == kept_ids(game)[::-1]
    for number, finished in enumerate(game.finished):
        kept = app.saved(STORIES, story_id("g", finished, number))
        assert (kept.told, kept.names, kept.deck) == (finished, ("Fox", "Owl"), "Everyday Chaos")


def test_a_swapped_card_changes_only_the_kept_stories_that_held_it():
    app, game = finished_game()
    played, (first, second, _) = game, kept_ids(game)
    app.stock(STORIES, first, app.saved(STORIES, first)._replace(title="Ours", favourite=True))
    before = app.saved(STORIES, first)
    app.go(f"/storybook/story/{second}")
    app.tap("Delete this story")
    for finished in game.finished[:2]:
        stage = finished.story.segments[0].card
        game = st.swap_card(game, stage, st.stand_in(stage, game.deck))
    delete, save = rewrite("g", played, game, app.loop._world())
    assert delete.id == first
    assert (save.id, save.value) == (kept_ids(game)[0], before._replace(told=game.finished[0]))
    assert save.value.story != before.story


def test_stories_travel_in_the_backup():
    first, second = book_of({"a": FERRETS._replace(title="Ours", favourite=True)}, "/saves"), App("/saves")
    first.tap("#backup")
    second.upload("Restore a backup", first.did(Download)[-1].content.encode())
    second.tap("#do-restore")
    second.go("/storybook")
    second.tap("Favourites")
    assert titles(second) == ["Ours"]


def test_a_version_1_story_and_the_routes_to_it_open():
    app = App()
    app.storage.put("storytable:story:king", VERSION_1)
    story, place, choosing, booklet = (FIXTURES / "storybook-routes-v1.txt").read_text().split()
    app.go(story)
    assert app.page.one(".prose").text == FERRETS.story.text
    assert "Hare finished it, for 4 points. Owl lost 3 points." in app.text
    app.go(place)
    assert (titles(app), count(app)) == (["King for a day"], "1 favourite found")
    assert app.find("Search the storybook").value == "damp café"
    app.go(choosing)
    assert "1 chosen" in app.text
    app.go(booklet)
    assert "King for a day" in app.page.one(".storybook-leaf").text
    saved = json.loads(VERSION_1)
    assert keeps({"stored": saved["stored"], **json.loads(STORY.dump(STORY.load(VERSION_1)))}, saved)


def test_pages_reach_every_story_newest_first():
    app, seen = book_of(many(50)), []
    for page in range(1, 6):
        assert count(app) == f"50 stories · page {page} of 5"
        seen += ids(app)
        app.tap("Older")
    assert seen == [f"s{number}" for number in reversed(range(50))]
    app.tap("Newest")
    assert ids(app)[0] == "s49"
    app.tap("Oldest")
    assert ids(app) == ["s1", "s0"]


def test_a_turned_page_fills_a_row_at_each_frame():
    app, painted = book_of(many(50)), []
    app.after_paint = painted.append
    app.tap("Older")
    shown = [len(ids(app))]
    while painted:
        painted.pop()()
        shown.append(len(ids(app)))
    assert shown == [3, 6, 9, 12]


def test_opening_and_searching_500_stories_checks_only_those_on_show(monkeypatch):
    read, load = [], type(STORY).load
    monkeypatch.setattr(type(STORY), "load", lambda self, text: read.append(text) or load(self, text))
    app = book_of({**many(500), "f": FERRETS._replace(at=0)})
    app.type("Search", "unlicensed wizard tuesdays")
    assert ids(app) == ["f"]
    assert len(read) == 13
    app.wait()
    assert len(read) == 501 and not app.timers


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("FERRETS", ["f"]),
        ("  library   king ", ["f"]),
        ("grandma's cafe", ["f"]),
        ("grandmas CAFÉ", ["f"]),
        ("ferrets, library!", ["f"]),
        ("passed all", ["f"]),
        ("(king,tuesdays)", ["f"]),
        ("damp-ferrets…", ["f"]),
        ("lighthouse", ["t"]),
        ("zoe", ["t"]),
        ("strasse", ["t"]),
        ("ملكا", ["arabic"]),
        ("ﾌｪﾚｯﾄ", ["japanese"]),
        ("ferrets lighthouse", []),
        ("filler", []),
        ("_____", []),
        (".*", []),
    ],
)
def test_search_reads_words_as_people_type_them(query, found):
    titled = told("Go.", "Stop.", title="The lighthouse", players=(st.Player("Zoë"),), deck="Straße")
    app = book_of({"f": FERRETS, "t": titled, "arabic": AWKWARD["arabic"], "japanese": AWKWARD["japanese"]})
    app.type("Search", query)
    assert ids(app) == found
    if not found:
        app.tap("Show every story")
        assert len(ids(app)) == 4


def test_search_finds_what_a_write_in_says_and_shows_the_place():
    app = App()
    app.storage.put("storytable:story:king", VERSION_1)
    app.go("/storybook")
    app.type("Search", "goose")
    assert not ids(app)
    app.type("Search", "banned")
    assert app.page.one(".storybook-tile").one("p").text.startswith("… And that is why I am banned")


def test_a_favourite_keeps_its_place_and_lasts():
    app = book_of(many(3))
    app.tap("#do-favourite-s0")
    app.reload()
    assert ids(app) == ["s2", "s1", "s0"]
    app.tap("Favourites")
    assert (ids(app), app.find("#do-favourite-s0").attrs["aria-pressed"]) == (["s0"], "true")
    app.tap("#do-favourite-s0")
    assert "No favourites yet" in app.text


def test_deleting_moves_the_focus_on_and_can_be_undone():
    app = book_of(many(13))
    before = dict(app.storage.values)
    app.tap("#do-delete-s5")
    assert "s5" not in ids(app) and app.did(Focus)[-1].id == "do-read-s4"
    app.tap("Undo")
    assert app.storage.values == before and "s5" in ids(app)
    app.tap("Older")
    app.tap("#do-delete-s0")
    assert (count(app), app.did(Focus)[-1].id) == ("12 stories", "do-read-s1")


@pytest.mark.parametrize("leave", [App.back, lambda app: app.tap("Storybook")], ids=["Back", "the arrow"])
def test_coming_back_from_a_story_finds_the_same_search_and_page(leave):
    app = book_of(many(60))
    app.type("Search", "deep space")
    app.tap("Older")
    shown = ids(app)
    app.tap(f"#do-read-{shown[2]}")
    leave(app)
    app.wait(0)
    assert (ids(app), app.find("Search").value) == (shown, "deep space")
    assert app.did(Focus)[-1].id == f"do-read-{shown[2]}"


def test_a_story_finished_in_another_tab_appears_without_disturbing_a_search():
    app = book_of(many(2))
    app.type("Search", "fox")
    App("/", app.storage).stock(STORIES, "new", dealt(9))
    app.loop.storage_changed("storytable:story:new")
    assert (ids(app), app.find("Search").value) == (["new", "s1", "s0"], "fox")


@pytest.mark.parametrize(
    "text",
    ["", "[" * 5000, VERSION_1[:400], VERSION_1.replace('"version":1', '"version":99')]
    + [json.dumps({**json.loads(VERSION_1), key: 7}) for key in ("story", "players", "title")],
    ids=["empty", "nested", "cut short", "newer", "story", "players", "title"],
)
def test_an_unreadable_story_is_listed_left_alone_and_can_be_downloaded(text):
    app = book_of({"f": FERRETS})
    app.storage.put("storytable:story:bad", text)
    app.reload()
    app.wait()
    app.type("Search", "wizard")
    assert "f" in ids(app)
    app.type("Search", "")
    app.tap("A story that cannot be opened")
    app.tap("Download it")
    assert app.did(Download)[-1].content == text.encode()
    assert app.storage.get("storytable:story:bad") == text


def test_a_story_that_was_saved_with_other_spacing_sorts_and_filters_the_same():
    app = book_of({"older": FERRETS._replace(at=AT - 1), "newer": FERRETS._replace(at=AT + 1)})
    app.storage.put("storytable:story:king", json.dumps(json.loads(VERSION_1), indent=2, sort_keys=True))
    app.reload()
    assert ids(app) == ["newer", "king", "older"]
    app.tap("Favourites")
    assert ids(app) == ["king"]


def test_markup_in_a_story_stays_text_in_the_list():
    app = book_of({"m": MARKUP})
    for _ in range(2):
        tile = app.page.one(".storybook-tile")
        assert MARKUP.title in tile.text and MARKUP.story.text in tile.text and '<i>"Fox"</i>' in tile.text
        assert not [each for each in tile.walk() if each.tag in ("script", "img", "i", "h1")]
        app.tap("#do-booklet")


@pytest.mark.parametrize("rest", ["story/gone", "nonsense", "at/s0/all/broken", "choose/x", "booklet/x"])
def test_a_route_that_leads_nowhere_says_so(rest):
    assert book_of(many(1), f"/storybook/{rest}").page.one("h1").text == "This cannot be opened"


def test_two_tellings_of_one_game_never_share_an_id_or_overwrite_a_story():
    app, game = finished_game()
    first, world = kept_ids(game)[0], app.loop._world
    app.stock(STORIES, first, app.saved(STORIES, first)._replace(title="Ours"))
    retold = replace(game, finished=game.finished[::-1])
    assert keep("g", retold, 0, world()).id not in kept_ids(game)
    again = keep("g", game, 0, world())
    assert (again.id, again.value.title) == (first, "Ours")


def test_a_story_kept_by_the_first_release_is_found_only_by_its_own_telling():
    app = book_of({"g-0": FERRETS})
    assert find_kept("g", FERRETS.told, 0, app.loop.store) == ("g-0", FERRETS)
    assert find_kept("g", SWAN.told, 0, app.loop.store) is None


def test_a_tile_shows_the_backdrop_the_pictures_and_the_star():
    app = book_of({"a": SWAN, "f": FERRETS})
    app.type("Search", "the swan")
    tile = app.page.one(".storybook-tile")
    assert [each.attrs["data-emoji"] for each in tile.all(".sticker")] == ["🦢", "🚜"]
    assert tile.one(".mention").text == "the swan" and tile.all(".backdrop-street")


def test_a_search_and_its_ticks_survive_going_home_and_back():
    app = book_of(many(3))
    app.type("Search", "fox")
    app.tap("Booklet")
    app.tap("#do-choose-s1")
    app.tap("Home")
    app.back()
    assert app.find("Search").value == "fox" and "1 chosen" in app.text


def test_a_version_2_story_opens_and_a_version_1_story_gets_its_decks_backdrop():
    assert STORY.load((FIXTURES / "story-v2.json").read_text("utf-8")) == SWAN
    assert STORY.load(VERSION_1).backdrop == "street"
