"""Random use in a made-up language: no English shows, and what is saved opens whole in English."""

import json
import os
import re
import subprocess
import sys

from made_up_language import MADE_UP, WORD, made_up
from screens.driver import App, Parser, SmallStorage
from sitebuild import languages
from sitebuild.tools import ROOT
from storytable_web.home.saves.restoring import problem_with
from storytable_web.kit.storage.deleted import keys_in_use
from storytable_web.kit.storage.labels import OPPONENTS
from storytable_web.storytime.players import ANIMALS, MACHINES
from storytable_web.u import routes
from storytable_web.u.storage import CAMPAIGNS
from unmarked_english import Reader

LISTS = ["/", "/saves", "/storybook", "/decks", "/u", "/u/adventures"]
NAMES = [*ANIMALS.values(), *MACHINES, *OPPONENTS.values(), "Player", "Referee", "Me", "Scene", "(my copy)"]
NAMES += ["My deck", "My adventure", "Our own cards", "Our write-ins"]
IDEAS = ["rules/suggestions.py", "adventures/editing/ideas.py", "adventures/editing/starts.py"]


def users_own():
    """Names and ideas that we fill in for users to keep or change. Like what they type, these stay."""
    ideas = [each.id for each in languages._messages([ROOT / "core/storytable/u" / name for name in IDEAS])]
    phrases = {made_up(part).strip() for each in [*NAMES, *ideas] for part in re.split(r"\{\w+\}", each)}
    longest_first = sorted(filter(WORD.search, phrases), key=len, reverse=True)
    return re.compile("|".join([*map(re.escape, longest_first), "[^>]*…"]), re.IGNORECASE)


def faults_in_english(walk, own):
    storage = SmallStorage()
    storage.values.update(walk["storage"])
    app = App("/", storage)
    store = app.loop.store
    yield from [f"{key} is unreadable" for key in keys_in_use(store) if problem_with(key, store.text(key))]
    journals = [routes.journal(each.id) for each in store.entries(CAMPAIGNS.name)]
    for route in dict.fromkeys([*LISTS, *journals, *walk["routes"]]):
        app.go(route)
        for phrase in re.findall('[^<>"]*ø[^<>"]*', app.html):
            if any(map(MADE_UP.fullmatch, WORD.findall(own.sub(" ", phrase).lower()))):
                yield f"{route[:40]} still says “{phrase[:80]}”"


def test_random_taps_meet_no_english_and_their_saves_open_in_english():
    """One test, so that two workers never both take the walks. Modules look messages up as they load."""
    command = [sys.executable, "-m", "screens.made_up_walk"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    walks, own = json.loads(subprocess.check_output(command, env=environment)), users_own()
    found = [f"{route[:40]}: English in {what}" for walk in walks for what, route in walk["english"].items()]
    found += [fault for walk in walks for fault in faults_in_english(walk, own)]
    assert not found, "\n".join(dict.fromkeys(found))
    assert any(faults_in_english(walks[0], re.compile("^"))), "Even the names that stay were not seen."


def test_the_language_is_a_third_longer():
    messages = [each.id for each in languages.read("es") if isinstance(each.id, str)]
    assert 1.3 < sum(map(len, map(made_up, messages))) / sum(map(len, messages)) < 1.4


def test_the_reader_finds_english_unless_it_is_marked_typed_or_a_name():
    def found(html, title="Storytable"):
        return bool(Reader(["Fox"]).english_in(Parser(html).root, title))

    ours = made_up("Play with {name}")
    assert found("", "Settings") and found(f"<p>{ours.format(name='friends')}</p>")
    assert found(f"<p>{made_up('card')}s</p>") and found("<p>Try</p>") and found("<p>by</p>")
    assert all(found(f'<input {name}="Close">') for name in ("aria-label", "title", "placeholder", "alt"))
    assert found('<p lang="en">A goat</p><p>A goat</p>') and found('<p lang="en"><b lang="de">Goat</b></p>')
    assert not found('<p lang="en">A goat</p><button aria-label="A goat"></button>')
    assert not any(found(f"<p>{ours.format(name=name)}</p>") for name in ("Fox", "Marrow", "der Hund"))
