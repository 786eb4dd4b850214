import gettext
import re

import pytest

from screens.driver import App
from screens.test_workshop_editor import cards, choose, editing, write
from storytable import language
from storytable import storytime as st
from storytable.storytime import Card, Deck, Inflection, Kind
from storytable.storytime.balance import star_warning, warnings_for
from storytable_web.storytime import deckfiles as df
from storytable_web.storytime.storage import DECKS
from storytable_web.storytime.workshop.guess_kinds import guess_kinds
from storytable_web.storytime.workshop.save_write_ins import _as_filler

FOUND = Card(Kind.STAGE, "Im Schrank fand ich _____⟨akk⟩.")
HELPED = Card(Kind.BRIDGE, "Ich half ⟨star⟩⟨dat⟩.")
DOG = st.samples("de").fillers[0]._replace(picture="")
DOG = DOG._replace(forms=DOG.forms[:2])


def in_language(tag, *cards):
    app = App("/decks")
    app.stock(DECKS, "mine", Deck("Mine", cards, tag))
    app.go("/decks/open/mine")
    return app


def fillers(*texts):
    return [Card(Kind.FILLER, text) for text in texts]


def previews(app):
    return [each.one(".prose").text for each in app.front.all(".workshop-form")]


@pytest.fixture
def german_interface(monkeypatch):
    german = language._current._replace(code="de", catalogue=gettext.NullTranslations())
    monkeypatch.setattr(language, "_current", german)


def test_a_tap_gives_a_blank_its_case_and_the_sample_follows():
    app = in_language("de")
    choose(app, "Stage")
    app.type("Text of", "Im Schrank fand ich _ und half [star].")
    before = app.page.one(".yours").text
    blank, star = app.page.one(".workshop-gaps").all("fieldset")
    assert [each.name.split()[0] for each in blank.all("input")] == ["wer?", "wen?", "wem?", "wessen?"]
    app.tap(blank.all("input")[1])
    app.tap(star.all("input")[2])
    assert before != app.page.one(".yours").text
    assert " half dem " in app.page.one(".yours").text
    app.submit("Text of")
    assert cards(app)[0].text == "Im Schrank fand ich _____⟨akk⟩ und half ⟨star⟩⟨dat⟩."
    assert [each.text for each in app.page.all(".workshop-tag")] == ["wen?", "wem?"]
    assert "⟨" not in app.text + "".join(each.name for each in app.page.all("button"))


def test_a_typed_mark_is_chosen_and_can_be_taken_off():
    app = in_language("de")
    choose(app, "Bridge")
    app.type("Text of", "Ich tanzte mit _(Dativ).")
    assert "checked" in app.find("wem?").attrs
    app.tap("wer?")
    assert app.find("Text of").value == "Ich tanzte mit _____."
    app.tap("wem?")
    choose(app, "Filler")
    assert app.find("Text of").value == "Ich tanzte mit ."


def test_a_filler_of_unknown_gender_waits_for_a_choice_and_loses_its_capital():
    app = in_language("de", FOUND)
    app.type("Text of", "Ein Zorg")
    app.submit("Text of")
    assert len(cards(app)) == 1 and "Choose which is right first." in app.text and not previews(app)
    app.tap("das Zorg")
    app.submit("Text of")
    added = cards(app)[1]
    assert (added.text, added.short, added.in_form("akk").text) == ("ein Zorg", "das Zorg", "ein Zorg")


def test_a_spanish_fillers_article_loses_its_capital_unless_it_has_its_own_short_name():
    app = in_language("es")
    for text, short in (("El perro de mi tía", ""), ("El Salvador", "El Salvador")):
        app.type("Text of", text)
        app.type("Short name", short)
        app.submit("Text of")
    assert [card.text for card in cards(app)] == ["el perro de mi tía", "El Salvador"]


def test_the_star_is_typed_in_the_interfaces_language(monkeypatch):
    monkeypatch.setattr(language, "_current", language._current._replace(code="es"))
    assert st.as_typed("Vi a ⟨star⟩.") == "Vi a [estrella]."
    assert st.mark_typed("Vi a [estrella].") == "Vi a ⟨star⟩."


def test_only_the_forms_that_the_deck_asks_for_are_offered_and_one_tap_keeps_them():
    app = in_language("de")
    app.type("Text of", "ein kleiner Hund")
    assert not previews(app)
    assert "ein kleiner Hund" in app.page.one(".yours").text
    app = in_language("de", FOUND)
    app.type("Text of", "ein kleiner Hund")
    assert previews(app) == ["Ich suche einen kleinen Hund."]
    app.tap("Add card")
    assert cards(app)[-1] == DOG._replace(forms=DOG.forms[:1])


def test_a_hidden_gender_is_chosen_and_outlives_a_reload_and_an_adjective():
    app = in_language("de", FOUND, HELPED)
    app.type("Text of", "ein Haus")
    app.tap("das Haus")
    app.type("Dativ", "")
    app.reload()
    assert app.find("Dativ").value == ""
    app.type("Dativ", "einem _____")
    app.reload()
    assert previews(app) == ["Ich suche ein Haus.", "Ich tanze mit einem _____."]
    app.type("Text of", "ein Haus am See")
    assert previews(app) == ["Ich suche ein Haus am See.", "Ich tanze mit einem Haus am See."]


def test_new_words_get_new_forms_and_the_old_words_their_old_ones():
    own = DOG.with_form(Inflection("dat", "einem kleinen Hunde", "dem Hunde"))
    app = in_language("de", own, FOUND)
    app.tap("#card-0")
    app.type("Text of", "eine Katze")
    assert "the old forms are gone" in app.front.text
    app.type("Text of", own.text)
    assert app.find("Dativ").value == "einem kleinen Hunde"
    app.type("Text of", "eine Katze")
    app.tap("Save")
    assert (cards(app)[0].short, cards(app)[0].in_form("dat")[1:]) == (
        "die Katze",
        ("einer Katze", "der Katze"),
    )


def test_a_short_name_is_declined_too():
    app = in_language("de", HELPED)
    app.type("Text of", "ein kleiner Hund")
    app.type("Short name For", "der Köter")
    app.tap("Add card")
    assert cards(app)[-1].forms == (Inflection("dat", "einem kleinen Hund", "dem Köter"),)


def test_the_first_case_leads_through_the_fillers_that_lack_it():
    app = in_language("de", *fillers("ein Haus", "ein kleiner Hund", "eine Katze", "ein Auto"))
    write(app, "Stage", "Ich fand _(akk).")
    assert "4 Fillers lack a form" in app.page.one(".workshop-meter").text
    app.tap("Go through them")
    app.tap("das Haus")
    app.tap("Accept every sure guess")
    assert [bool(card.forms) for card in cards(app)[:4]] == [False, True, True, False]
    app.tap("Undo")
    assert not any(card.forms for card in cards(app))
    app.tap("It’s right")
    app.tap("Later")
    app.tap("It’s right")
    app.tap("das Auto")
    app.tap("It’s right")
    app.type("Akkusativ", "")
    app.tap("It’s right")
    assert "Fill in every form" in app.front.text
    app.type("Akkusativ", "einen kleinen Hund")
    app.tap("It’s right")
    forms = [card.in_form("akk").text for card in cards(app)[:4]]
    assert forms == ["ein Haus", "einen kleinen Hund", "eine Katze", "ein Auto"]
    assert not app.page.all("dialog")
    assert "lack a form" not in app.text


def test_a_handful_of_fillers_can_be_made_ready_for_the_built_in_deck():
    app = in_language("de", Card(Kind.FILLER, DOG.text))
    app.tap("Forms for mixed games")
    app.tap("It’s right")
    assert cards(app) == (DOG,)


def test_forms_outlive_undo_a_copy_and_a_link():
    app = in_language("de", DOG, FOUND)
    app.tap("Delete: ein kleiner")
    app.tap("Undo delete")
    assert cards(app) == (DOG, FOUND)
    other = App("/" + df.share_link(app.saved(DECKS, "mine"), app.device.address).partition("#/")[2])
    other.tap("Add to my decks")
    assert other.saved(DECKS, other.route.rpartition("/")[2]).cards == (DOG, FOUND)
    app.go("/decks/open/de")
    app.tap("Make a copy")
    assert app.saved(DECKS, app.route.rpartition("/")[2]).cards == st.builtin_deck("de").cards


@pytest.mark.parametrize(("mended", "kept"), [(DOG.text, DOG.forms), ("eine Katze", ())])
def test_an_imported_table_keeps_its_forms_unless_their_words_are_mended(mended, kept):
    app = App("/decks/import")
    app.upload("Choose a file", df.EXPORTS["csv"].write(Deck("Hund", (DOG, FOUND), "de")).encode(), "a.csv")
    app.wait()
    chosen = [each.text for each in app.page.all("option") if "selected" in each.attrs]
    assert {"Dativ", "Short name: Dativ"} <= {*chosen}
    app.tap("#row-0")
    app.type("Text", mended)
    app.tap("Keep this card")
    app.wait()
    app.tap("#accept")
    filler, stage = app.saved(DECKS, app.route.rpartition("/")[2]).cards
    assert (filler.forms, stage) == (kept, FOUND)


def test_a_write_in_is_kept_with_its_forms_and_under_its_plain_one():
    assert _as_filler(DOG, "de") == DOG
    typed = Card(Kind.FILLER, "einem kleinen Hund", forms=(Inflection("dat", "einem kleinen Hund"),))
    assert _as_filler(typed, "de") == DOG._replace(forms=DOG.forms[1:])


def test_an_english_deck_is_asked_for_no_form():
    app = editing()
    for kind in ("Stage", "Filler"):
        choose(app, kind)
        app.type("Text of", "a yak _")
        assert not app.page.all(".workshop-grammar")


def test_a_spanish_filler_gets_its_short_name():
    app = in_language("es")
    write(app, "Filler", "un pato muy serio")
    app.tap("#card-0")
    app.type("Text of", "una bruja con sueño")
    app.tap("Save")
    assert cards(app) == (Card(Kind.FILLER, "una bruja con sueño", short="la bruja"),)


@pytest.mark.parametrize("tag", ["de", "es", "fr", "fi"])
def test_samples_and_placeholders_hold_no_english(tag):
    app = in_language(tag)
    for kind in ("Stage", "Bridge", "End", "Filler"):
        choose(app, kind)
        shown = app.page.one(".prose").text + app.find("Text of").attrs["placeholder"]
        assert not re.search(r"\b(the|I|We|with|Write|shorts)\b|⟨", shown)


def test_new_and_imported_decks_take_the_interfaces_language(german_interface):
    app = App("/decks")
    names = [each.one(".words").text for each in app.page.all(".workshop-deck")]
    assert names[0].startswith("Ach du dickes Ei!")
    assert [" · In " in name for name in names] == [False, *[True] * 5]
    app.tap("New deck")
    assert app.saved(DECKS, app.route.rpartition("/")[2]).language == "de"
    for pasted, tag in (("Filler: ein Hund", "de"), (st.dump_deck(Deck("Yak", (*fillers("a yak"),))), "en")):
        app.go("/decks/import")
        app.type("Or paste", pasted)
        app.tap("Preview")
        app.wait()
        app.tap("#accept")
        assert app.saved(DECKS, app.route.rpartition("/")[2]).language == tag


@pytest.mark.parametrize(
    ("tag", "texts"),
    [
        ("de", ["Dann kam _____.", "Seitdem mag ich _____.", "Es regnete.", "Eines Tages kam _____."]),
        ("es-MX", ["Luego vino _____.", "Desde entonces odio _____.", "Llovía.", "Un día llegó _____."]),
    ],
)
def test_kinds_are_guessed_from_german_and_spanish_wording(tag, texts):
    guessed = guess_kinds([Card(Kind.BRIDGE, text) for text in texts], tag)
    assert [card.kind for card in guessed] == [Kind.BRIDGE, Kind.END, Kind.BRIDGE, Kind.STAGE]


def test_advice_suits_the_decks_language():
    assert warnings_for(Card(Kind.BRIDGE, "Gestern küsste _____ _____⟨akk⟩."), "de") == ()
    assert len(warnings_for(Card(Kind.BRIDGE, "überall lag Ruß"), "de")) == 2
    assert "“jemand”" in star_warning([Card(Kind.STAGE, "Da kam ⟨star⟩.")], "de")


def test_a_delete_button_and_its_toast_name_the_star_in_its_case():
    app = in_language("de", Card(Kind.BRIDGE, "Ich ging mit ⟨star⟩⟨dat⟩."))
    app.tap("Delete: Ich ging mit dem Star.")
    assert "Ich ging mit dem Star." in app.toast
