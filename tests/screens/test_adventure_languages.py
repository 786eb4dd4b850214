"""Adventures in a language of their own, under an interface in the same or in another."""

import json
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from adventure_players import at_random, play
from screens.driver import App
from sitebuild.languages import babel_format, speak
from storytable import u
from storytable.language import ENGLISH, use_language
from storytable.u import adventures as adv
from storytable.u.adventures.built_in import KEYS, offered_keys, story_at
from storytable.u.adventures.editing import starts
from storytable.u.adventures.languages import LANGUAGES, StockWords, words_of
from storytable.u.adventures.play.saves import STORED_RUN
from storytable_web.kit.runtime import effects as fx
from storytable_web.u.adventures import routes
from storytable_web.u.adventures.scene import view  # noqa: F401  (its constants must be made in English)
from storytable_web.u.adventures.storage import ADVENTURES, RUNS, TALE, SavedRun, tale_of, written_adventure
from storytable_web.u.editor import routes as editor

FIXTURES = Path(__file__).parents[1] / "fixtures"
PARTY = """:: Setting
{}
:: Start
{{party}} + {{helper}}
@say Ada: Hm.
@check X, everyone
@success [[Fall]]
@failure [[Fall]]
:: Fall
@wound 9 everyone
[[End]]
:: End
Fin.
"""


class Marking:
    """It marks each message that is looked up while it is in use."""

    def gettext(self, message):
        return f"¤{message}"

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@contextmanager
def interface_in(code):
    use_language(code, Marking(), partial(babel_format, code))
    try:
        yield
    finally:
        speak(ENGLISH)


def language_at(element):
    return element.attrs.get("lang") or (element.parent and language_at(element.parent))


@pytest.mark.parametrize(
    ("line", "language", "x_name"),
    [("", "en", "Luck"), ("@language DE_at", "de-AT", "Glück"), ("@language German", "en", "Luck")],
)
def test_a_setting_names_the_language(line, language, x_name):
    report = adv.check(PARTY.format(line))
    assert (report.adventure.language, report.adventure.setting.x_name) == (language, x_name)
    assert report.is_sound == ("German" not in line)


@pytest.mark.parametrize("interface", ["en", "de", "es"])
@pytest.mark.parametrize(
    ("line", "text", "choice", "ending"),
    [
        ("", "Ash and Quill + nothing\n\nAda: “Hm.”", "Roll the dice", "Out of the story"),
        ("@language de", "Fuchsi und Feder + nichts\n\nAda: „Hm.“", "Würfeln", "Alle ausgeschieden"),
        ("@language cy", "Ash & Quill + …\n\nAda: “Hm.”", "→", "…"),
    ],
)
def test_our_words_among_an_author_s_are_in_the_adventure_s_language(interface, line, text, choice, ending):
    with interface_in(interface):
        run = adv.start(adv.load(PARTY.format(line)), 2)
        (roll,) = adv.choices(run)
        assert (run.text, roll.text, adv.choose(run, roll).ending) == (text, choice, ending)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_all_its_words_and_a_full_party(language):
    words, signs = words_of(language), StockWords()
    lacking = {name for name in words._fields if getattr(words, name) == getattr(signs, name)}
    assert lacking <= {"not_nouns"}
    heroes = adv.load(PARTY.format(f"@language {language}")).heroes
    assert [hero.character.starting_points for hero in heroes] == [0] * 5


def test_a_run_and_its_tale_are_stored_alike_under_any_interface():
    def stored():
        run = play(story_at("bridge-de"), 3, at_random, 1)
        assert any(page.roll for page in run.pages)
        return STORED_RUN.dump(run), TALE.dump(tale_of(run))

    run, tale = stored()
    with interface_in("es"):
        assert stored() == (run, tale)
        told = [each for chapter in TALE.load(tale).tale.chapters for each in chapter.paragraphs]
    assert json.loads(run)["source"] == "bridge-de"
    assert {(each.is_deed, each.text[0] == "¤") for each in told} == {(True, True), (False, False)}


def test_an_attribute_is_named_when_it_is_shown():
    run = adv.start(adv.load(PARTY.format("").replace("@check X", "@check Thought")))
    with interface_in("de"):
        run = adv.choose(run, adv.choices(run)[0], outcome=u.Outcome.FAILURE)
        assert adv.roll_sentence(run, run.page.roll) == "¤Ash tries a check of ¤Thought, and fails."
    assert run.page.roll.attempts[0].dots == (("Thought", 1),)


def test_a_released_tale_opens_as_english():
    assert TALE.load((FIXTURES / "u-tale-stored-v1.json").read_text("utf-8")).tale.language == ENGLISH


def test_the_interface_s_own_bridge_comes_first_and_the_rest_are_marked():
    assert offered_keys() == list(KEYS) == list(adv.builtin())
    with interface_in("es-MX"):
        assert offered_keys() == ["bridge-es", *KEYS[1:]] and list(adv.builtin()) == list(KEYS)
        app = App(routes.ADVENTURES)
        first, *rest = app.page.all(".adv-cover") + app.page.all(".adv-make-up")
        assert app.page.all(".primary") == [first.one(".primary")]
        assert first.attrs["href"] == f"#{routes.heroes('bridge-es')}" and "inglés" not in first.text
        assert len(rest) == 4 and all("inglés" in each.text for each in rest)
        app.go(routes.START)
        assert story_at("bridge-es").scene(story_at("bridge-es").start).links[0].text in app.text
        app.stock(RUNS, "r", SavedRun(adv.start(story_at("bridge-es")), "bridge-es", 0))
        app.go(routes.ADVENTURES)
        assert app.text.index("¤Continue") < app.text.index("¤Make one up")
    with interface_in("fr"):
        assert offered_keys() == list(KEYS)


def test_a_run_begun_in_german_goes_on_in_english_with_its_own_voice():
    with interface_in("de"):
        app = App(routes.START, has_voice=True)
        app.tap("Das Paket schütteln")
        app.tap("¤Read aloud")
        assert any("¤" in part for part in app.did(fx.Speak)[-1].parts)
    app = App(routes.START + "/bridge-de", app.storage, has_voice=True)
    assert {language_at(each) for each in app.page.all(".adv-prose")} == {"de"}
    assert "Das Gewitter comes closer." in app.text
    app.tap("Read aloud")
    speech = app.did(fx.Speak)[-1]
    assert speech.language == "de" and "Paragraf neun" in speech.parts[0]
    assert not any("comes closer" in part for part in speech.parts)


def test_a_new_adventure_has_the_interface_s_language_until_the_author_changes_it():
    with interface_in("de"):
        new = starts.from_prose("Eins.\n\nZwei.", 1)
    assert (new.language, new.setting.x_name) == ("de", "Glück")
    assert [each.text for each in adv.choices(adv.start(new))] == ["Weiter"]
    app = App()
    app.stock(ADVENTURES, "a", adv.load(PARTY.format("").replace("@check X", "@check Luck")))
    app.go(editor.editor("a"))
    app.tap("#editor-beside-cover")
    app.type("Written in", "es")
    changed = written_adventure(app.loop.store, "a")
    assert changed.language == "es" and adv.check(changed.twee).is_sound
    assert {language_at(each) for each in app.page.all(".editor-box")} == {"es"}


def test_choices_are_read_out_with_one_stop_each():
    app = App(has_voice=True)
    twee = ":: Setting\n@language es\n:: Start\nHola.\n[[¿Y el alcalde?->Fin]]\n[[Correr->Fin]]\n:: Fin\nFin."
    app.stock(RUNS, "r", SavedRun(adv.start(adv.load(twee)), "", 0))
    app.go(routes.run("r"))
    app.tap("Read aloud")
    assert app.did(fx.Speak)[-1].parts[-1] == "¿Y el alcalde? Correr."
