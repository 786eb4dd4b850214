"""Lists word a save's label when they show it, whichever language or release stored it."""

import json
from pathlib import Path

import pytest

from screens.driver import App
from storytable import language
from storytable_web.home.storage import SAVE_TYPES
from storytable_web.kit.storage import labels
from storytable_web.kit.storage.backup import BACKUP
from storytable_web.kit.storage.save_types import as_copy, entry_of, retitled

FIXTURES = Path(__file__).parent.parent / "fixtures"
FIRST_BACKUP = (FIXTURES / "saves/backup-v1.json").read_bytes()
RELEASED = [
    *BACKUP.load(FIRST_BACKUP).items(),
    *[
        (name.removeprefix("storytable:"), text)
        for path in sorted(FIXTURES.glob("u-device-run-*-1.1.json"))
        for name, text in json.loads(path.read_bytes()).items()
    ],
]


class Bracketed:
    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


def speak_in_brackets(patch):
    patch.setattr(language, "_current", language._current._replace(code="de", catalogue=Bracketed()))
    patch.setattr(labels, "_FIXED", {code: f"[{words}]" for code, words in labels._FIXED.items()})


def stored(title, detail, **members):
    front = {"stored": {"at": 1, "title": title, "detail": detail, "done": False}}
    return json.dumps(front | members, separators=(",", ":"))


@pytest.mark.parametrize(("key", "text"), RELEASED, ids=[key for key, _ in RELEASED])
def test_a_released_label_reads_as_the_codes_that_saving_it_again_would_store(key, text):
    save_type = SAVE_TYPES[key.partition(":")[0]]
    old, new = entry_of(key, text), entry_of(key, save_type.text_of(save_type.format.load(text), 1))
    assert (old.name, old.facts) == (new.name, new.facts)


@pytest.mark.parametrize(
    ("kind", "title", "detail", "shown"),
    [
        (
            "game",
            "You and Dash",
            "Last story · Deal of my own",
            "[You] and Dash: [Last story] · Deal of my own",
        ),
        ("game", "Ann, Bo and Cy", "Story 12 · A · B", "Ann, Bo and Cy: [Story 12] · A · B"),
        ("deck", "Attic (restored)", "1,200 cards", "Attic [(restored)]: [1,200 cards]"),
        (
            "deck",
            "Attic (2) (3 cards deleted from it)",
            "3 cards",
            "Attic (2) [(3 cards deleted from it)]: [3 cards]",
        ),
        ("deck", "Attic (“a yak” deleted from it)", "1 card", "Attic [(“a yak” deleted from it)]: [1 card]"),
        (
            "campaign",
            "Moor (before Ada was deleted)",
            "1 player, not begun",
            "Moor [(before Ada was deleted)]: [1 player] · [not begun]",
        ),
        ("ladder", "Quick play’s ladder", "2 of 6 beaten", "[Quick play’s ladder]: [2 of 6 beaten]"),
        ("daily", "Daily deals", "3 days played", "[Daily deals]: [3 days played]"),
        (
            "together",
            "Together (an earlier lesson)",
            "0 stories",
            "[Together] [(an earlier lesson)]: [0 stories]",
        ),
        ("run", "The Door", "page 4", "The Door: [page 4]"),
        ("tale", "The Door: In", "A tale", "The Door: In: [A tale]"),
        ("story", "Settings", "44 cards", "Settings: 44 cards"),
    ],
)
def test_only_our_own_words_in_a_released_label_are_translated(monkeypatch, kind, title, detail, shown):
    speak_in_brackets(monkeypatch)
    entry = entry_of(f"{kind}:a", stored(title, detail))
    assert f"{entry.title}: {entry.detail}" == shown


def test_a_released_daily_deal_takes_its_date_from_the_save():
    text = stored("You and Dash", "Finished · Deal of 3 May 2026", day=20576)
    assert entry_of("game:a", text).facts == (("finished",), ("deal", 20576))


@pytest.mark.parametrize(
    "odd",
    [["later"], ["later", 1], ["deal", 10**30], ["cards", -1], ["cards", 1.5], [[[[["x"]]]]], [], {}, 7],
)
def test_a_code_that_is_unknown_or_damaged_says_nothing(odd):
    entry = entry_of("deck:a", stored("Attic", [odd, ["cards", 2]]))
    assert (entry.title, entry.detail) == ("Attic", "2 cards")


def test_what_is_stored_is_the_same_in_every_language(monkeypatch):
    def saved_again():
        for key, text in RELEASED:
            save_type = SAVE_TYPES[key.partition(":")[0]]
            copy = as_copy(f"{key}-restored", retitled(text, ("restored",)))
            yield save_type.text_of(save_type.format.load(text), 1, copy=copy)

    english = list(saved_again())
    speak_in_brackets(monkeypatch)
    assert list(saved_again()) == english and all('"additions":[["restored"]]' in text for text in english)


def test_a_backup_and_its_single_saves_add_nothing_when_restored_in_another_language(monkeypatch):
    app = App("/saves")
    app.upload("Restore a backup", FIRST_BACKUP)
    app.tap("#do-restore")
    before = dict(app.storage.values)
    speak_in_brackets(monkeypatch)
    for content in FIRST_BACKUP, *[text.encode() for text in BACKUP.load(FIRST_BACKUP).values()]:
        app = App("/saves", storage=app.storage)
        app.upload("[Restore a backup", content)
        assert "[There is nothing in it that this device lacks.]" in app.front.text
    assert app.storage.values == before
