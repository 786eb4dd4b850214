"""A stop at every screen, and the saves that the stops need."""

from pathlib import Path
from typing import NamedTuple

from browser.autoplay import storage_with
from browser.test_storytime import NAMES, played
from browser.test_u_access import TOUR
from browser.test_workshop import game_with_a_write_in
from core.storytime_tables import laid_out
from screens.stories import AWKWARD
from screens.test_solo import ladder_positions, record_of
from storytable import storytime as st
from storytable.u import adventures as adv
from storytable_web.kit.links import pack
from storytable_web.storytime import deckfiles
from storytable_web.storytime.solo.storage import RECORD
from storytable_web.storytime.storage import DECKS, GAMES, HIDDEN, SavedGame
from storytable_web.storytime.storybook import export
from storytable_web.storytime.storybook import routes as storybook
from storytable_web.storytime.storybook.add_story import story_id
from storytable_web.storytime.storybook.storage import STORIES, Kept
from storytable_web.storytime.together.storage import LESSONS, Lesson
from storytable_web.u.adventures.storage import ADVENTURES, RUNS, TALE, TALES, KeptTale, SavedRun
from storytable_web.u.storage import CAMPAIGNS
from u_samples import awkward, rich

HIDDEN_CONTROLS = Path(__file__).with_name("hidden_controls.js").read_text(encoding="utf-8")
DECK = st.builtin_deck("everyday")
STORY = AWKWARD["arabic"]
OFFERS = "#do-pick-0, #do-pick-1, #do-pick-2, #do-show-own-words"
ACTIONS = "#do-buy, #do-beg, #do-skip, #do-hint"


def to_an_ending(run):
    while not run.over:
        run = adv.choose(run, adv.choices(run)[0])
    return run


ENDED = to_an_ending(adv.start(adv.builtin()["bell"], heroes=3, seed=1))
KEPT_TALE = KeptTale(adv.tale(ENDED), ENDED.state.picture)


class Stop(NamedTuple):
    """A route, the controls to press there, and those that must then be in view without scrolling."""

    route: str
    presses: str = ""
    main: str = ""


STOPS = {
    "home": [
        Stop("/", main="#do-quick"),
        *map(Stop, ["/about", "/blog", "/settings", "/saves", "/nowhere", "/adventure/s"]),
        Stop("/saves", "#do-delete-deck-spare", "#do-accept-offer"),
    ],
    "storytime": [
        *map(Stop, ["/storytime/rules", "/storytime/hidden"]),
        Stop("/storytime/new", "summary", "#do-start"),
        Stop((Path(__file__).parents[1] / "fixtures/saves/deal-v1.txt").read_text().strip()),
        Stop("/storytime/game/long", main="#do-lift"),
        Stop("/storytime/game/long", "#do-lift", f"{ACTIONS}, #do-lower"),
        Stop("/storytime/game/open", main=ACTIONS),
        Stop("/storytime/game/no-stage", main="#slot-before"),
        Stop("/storytime/game/bridges", main="#slot-before, #slot-after"),
        Stop("/storytime/game/open", "#do-hint", ACTIONS),
        Stop("/storytime/game/open", "#do-undo", f"{ACTIONS}, #do-dismiss-toasts"),
        Stop("/storytime/game/open", "#do-show-menu #do-show-players"),
        Stop("/storytime/game/told", main=".table-heart, #moment a, #do-onward"),
        Stop("/storytime/game/told", "#do-replay", "#show-skip, #show-next, #mute"),
        Stop("/storytime/game/told", "#do-onward", ".title-card"),
        Stop("/storytime/game/applause", main="#pass-applause"),
        Stop("/storytime/game/applause", "#do-favour-0", "#applaud"),
        Stop("/storytime/game/over"),
        Stop("/storytime/quick", main=ACTIONS),
        Stop("/storytime/resume"),
        Stop("/storytime/opponents"),
        Stop("/storytime/daily", main="#do-buy, #do-beg, #do-skip"),
        Stop("/storytime/daily/par/1970-01-10"),
        Stop("/storytime/game/ladder"),
        Stop("/storytime/game/daily"),
    ],
    "storybook and workshop": [
        *map(
            Stop,
            ["/storybook", storybook.story("s"), export.as_link(STORY, "")[1:], storybook.booklet(["s"])],
        ),
        Stop(storybook.leading_back(storybook.story("s"), "/storytime/together"), main=".storybook-ways > *"),
        Stop("/storybook", "#do-booklet #do-choose-all"),
        Stop(storybook.story("s"), "#do-play-False", "#show-skip, #show-next, #show-voice"),
        *map(Stop, ["/decks", "/decks/open/mine", "/decks/import", "/decks/sort/mine", "/decks/share/mine"]),
        *[Stop("/decks/open/mine", opener) for opener in ("#new-picture", "#card-35", "#do-show-language")],
        *map(Stop, ["/decks/print/mine", "/decks/keep/written", deckfiles.share_link(DECK, "")[1:]]),
        Stop("/decks/play/cover/everyday"),
    ],
    "together": [
        Stop("/storytime/together", main=".title-card"),
        Stop("/storytime/together", "#do-pick-0", OFFERS),
        Stop("/storytime/together", "#do-pick-0 #do-show-own-words", "#do-type-filler"),
        # Five picks in all, since a sixth ends a story whose Bridges and End have no blanks.
        Stop("/storytime/together", "#do-pick-0 #do-pick-0 #do-pick-1", OFFERS),
        Stop("/storytime/together", "#do-show-options"),
    ],
    "adventures": [
        *map(
            Stop, ["/u/adventures", "/u/heroes/bell", "/u/share/bell", "/u/import", "/u/start", "/u/tale/t"]
        ),
        Stop("/u/start", "#choice-0"),
        Stop("/u/make-up/ghost"),
        Stop("/u/run/ended"),
        Stop(f"/u/shared-tale/{pack(TALE.dump(KEPT_TALE))}"),
    ],
    "editor": [
        *map(Stop, ["/u/write", "/write-from-story", "/u/edit/own", "/u/try/own/0"]),
        *[Stop("/u/edit/own", f"#editor-instead-{tab}") for tab in ("list", "heroes", "cover")],
        Stop("/u/edit/own", "#editor-instead-scene #roll-4"),
    ],
    "u": [Stop(route, " ".join(presses)) for route, *presses in TOUR],
}


def saves():
    four = st.new_game(NAMES[:4], DECK, seed=3)
    long = played(four, lambda game: len(game.story.segments) == 9, ("bridge", "filler"))
    over = played(four, lambda game: game.over)
    told = played(four, lambda game: game.finished)
    party = st.new_game(NAMES, DECK, st.party_rules(), seed=3)
    lost = ladder_positions(4, (1,), st.Level.EASY)[-1]
    return storage_with(
        (GAMES, "ladder", SavedGame(lost, told=len(lost.finished), ladder=True)),
        (GAMES, "daily", SavedGame(lost, told=len(lost.finished), day=9)),
        (RECORD, "device", record_of(6, 8, 9)),
        (GAMES, "written", SavedGame(game_with_a_write_in())),
        (GAMES, "over", SavedGame(over, told=len(over.finished))),
        (GAMES, "told", SavedGame(told)),
        (STORIES, story_id("told", told.finished[0], 0), Kept(told.finished[0], told.players, DECK.name, 0)),
        (GAMES, "applause", SavedGame(played(party, lambda game: game.applauding))),
        (GAMES, "long", SavedGame(long)),
        (GAMES, "no-stage", SavedGame(laid_out("S0", "F", story="B0 E0"))),
        (GAMES, "bridges", SavedGame(laid_out("S0", "F", story="B0 B1 B0 B0 B0"), open_hands=True)),
        (GAMES, "open", SavedGame(long, open_hands=True)),
        (DECKS, "mine", st.Deck("Mine", DECK.cards[::6])),
        (DECKS, "spare", st.Deck("Spare", DECK.cards * 4)),  # The largest save is listed first.
        (HIDDEN, "device", (DECK.cards[0].text,)),
        (STORIES, "s", STORY),
        (LESSONS, "device", Lesson("everyday", st.begin_together(DECK, seed=1), seconds=60)),
        (RUNS, "ended", SavedRun(ENDED, "bell", 0)),
        (TALES, "t", KEPT_TALE),
        (ADVENTURES, "own", adv.builtin()["bridge"]),
        (CAMPAIGNS, "a", awkward()),
        (CAMPAIGNS, "b", rich(2)),
    )


# Whatever users typed into those saves.
TYPED = [
    *NAMES,
    *["Fox", "Owl", "Hare", "Sam", "Blot", "Mr Bean", "Mum’s van", "Mine", "Spare", "Few", "Test"],
    *["Ada", "Ben", "Cy", "Benedictus" * 6, "Marrowbone" * 6, "Lion", "Fridays", "Extraordinariness"],
    *["Knots", "Lantern", "She keeps the light.", "a piano", "The Circus", "Wagons roll in."],
    *[f"SECRET {each}" for each in ("nobody drives them", "ringmaster", "goal", "reason", "lion", "show")],
]


def go_to(page, url, stop):
    page.goto(f"{url}#/about")
    page.locator("#screen--about").wait_for()
    page.goto(f"{url}#{stop.route}")
    arrived = ".screen" if stop.route == "/about" else ".screen:not(#screen--about) h1"
    page.locator(arrived).wait_for(state="attached")
    for selector in stop.presses.split():
        page.locator(f"{selector}:not([data-settling])").press("Enter")
