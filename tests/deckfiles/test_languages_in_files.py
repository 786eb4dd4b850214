"""Forms in deck files, and files whose kinds and headings are German or Spanish."""

# ruff: noqa: E501

import json

import pytest

from deckfiles.files import cards, kept, with_columns, workbook
from storytable import language
from storytable import storytime as st
from storytable_web.storytime.deckfiles import EXPORTS, Answers, Mend, read_deck, share_link, template

DOG = st.make_card(
    "filler", "ein Hund", "der Hund", forms=[("akk", "einen Hund", "den Hund"), ("dat", "einem Hund")]
)
STAGE = st.make_card("stage", "Ich half _(dat).")


@pytest.fixture(params=["en", "de", "es"])
def interface(request, monkeypatch):
    monkeypatch.setattr(language, "_current", language._current._replace(code=request.param))
    return request.param


def clean(source, name=""):
    preview = read_deck(source, name)
    assert preview.all_clear()
    return preview.deck()


@pytest.mark.parametrize(
    "text",
    [
        "kind,text,short,accusative,short accusative,dative\nstage,Ich half _(dat).\nfiller,{},{},{},{},{}",
        "Art;Text;Kurzname;Akkusativ;Kurzname (Akk.);Dativ\nAnfang;Ich half [Lücke:Dativ].\nWortkarte;{};{};{};{};{}",
        "Tipo,Texto,Nombre corto,Acusativo,Nombre corto acusativo,Dativo\nInicio,Ich half [hueco](dat).\nRelleno,{},{},{},{},{}",
        "Anfänge\tWortkarten\tKurzname\tWen?\tAkkusativ kurz\tWem?\nIch half __ [dat].\t{}\t{}\t{}\t{}\t{}",
        "Anfang: Ich half [blank:dat].\nWortkarte: {}\nKurzname: {}\nAkkusativ: {}\nKurzname Akkusativ: {}\nDativ: {}",
        "Anfänge\n- Ich half _(wem?).\n\nWortkarten\n- {}\n  kurz: {}\n  akk: {}\n  akk kurz: {}\n  dat: {}",
    ],
)  # fmt: skip
def test_forms_and_marks_read_the_same_however_they_are_headed(text, interface):
    deck = clean(text.format("ein Hund", "der Hund", "einen Hund", "den Hund", "einem Hund"))
    assert (deck.cards, deck.language) == ((STAGE, DOG), "de")


def test_a_table_of_cases_holds_fillers():
    rows = [["Nominativ", "Akkusativ", "Dativ"], ["ein Hund", "einen Hund", "einem Hund"]]
    assert clean(workbook(Tiere=rows)).cards[0].in_form("dat").text == "einem Hund"


def test_any_column_can_be_chosen_for_a_form():
    preview = with_columns("kind,text,3. Fall\nfiller,ein Hund,einem Hund", C="form-dat")
    assert preview.deck().cards[0].forms == (("dat", "einem Hund", ""),)


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("Tipo;Texto\nInicio;Vi __.\nNudo;Llovió.\nFinal;Fin.\nRelleno;un ganso", "es"),
        ("Inicios:\nVi __.\nPuentes:\nLlovió.\nFinales:\nFin.\nRellenos:\nun ganso", "es"),
        ("Anfang: Da war __.\nBrücke: Nass.\nSchluss: Aus.\nWortkarte: eine Gans", "de"),
        ("Sprache: fr\nAnfang: Voici __.\nBrücke: Bon.\nEnde: Fin.\nWortkarte: une oie", "fr"),
        ("Language: Deutsch\nStage: Da war __.\nBridge: Nass.\nEnd: Aus.\nFiller: eine Gans", "de"),
        ("Stage: I saw __.\nBridge: Rain.\nFinal: Done.\nFiller: a goose", "en"),
    ],
)
def test_kinds_in_any_language_and_the_language_that_they_suggest(text, tag):
    deck = clean(text)
    assert ([card.kind for card in deck.cards], deck.language) == (list(st.Kind), tag)


def test_plots_in_german():
    deck = clean(
        "Kartenset: Zoo\nHandlung: Die Flucht\n Bild: 🦒\n Kulisse: park\nAnfang: Weg war __.\n"
        "Ende: Aus.\n Ersatzzeile: ja\nEnde: Vorbei.\n Ersatz: nein\nKeine Handlung:\nBrücke: Nass."
    )
    assert (deck.name, deck.title_cards) == ("Zoo", (("Die Flucht", "🦒", "park"),))
    assert [card.plot for card in deck.cards] == ["Die Flucht", "Die Flucht", ""] and len(deck.spares) == 1


@pytest.mark.parametrize("key", ["de", "es", "plain"])
def test_what_any_interface_exports_comes_back_whole(key, interface):
    deck = st.builtin_deck(key)
    for text in [*[export.write(deck) for export in EXPORTS.values()], share_link(deck, "")]:
        preview = read_deck(text.encode())
        assert (preview.deck(), preview.notes()) == (deck, ())


@pytest.mark.parametrize("form", EXPORTS)
def test_awkward_forms_come_back_whole_in_a_deck_of_any_language(form):
    forms = [("dat", "=1+1", 'a, "b"'), ("gen", "", "Ende: nur kurz")]
    deck = st.Deck("Mix", (STAGE, st.make_card("filler", "x", forms=forms)))
    assert clean(EXPORTS[form].write(deck)) == deck


def test_the_template_is_read_in_its_own_language(interface):
    deck = clean(template())
    assert deck.language == interface and not st.fillers_lacking(deck.cards, deck.forms_asked)


@pytest.mark.parametrize(
    "text",
    [
        "kind,text,Dativ\nend,Aus.,verloren",
        "kind,text,Dativ\nfiller,ein Hund,verloren _____",
        "Fillers,Ends,Dativ\n,Aus.,verloren",
        "End: Aus.\nDativ: verloren",
        "Plot: Zoo\nDativ: verloren\nEnd: Aus.",
        json.dumps([{"kind": "filler", "text": "ein Hund", "forms": ["verloren"]}]),
        json.dumps([{"kind": "filler", "text": "ein Hund", "forms": {"Dativ!": "verloren"}}]),
    ],
)
def test_a_form_that_cannot_be_kept_is_reported_and_its_card_stays(text):
    preview = read_deck(text)
    assert len(kept(preview)) == 1 and "verloren" in " ".join(map(str, preview.notes()))


def test_a_mended_filler_keeps_its_forms():
    text = "kind,text,Dativ\nfiller,ein Hnud,einem Hund"
    preview = read_deck(text, "", Answers().mending("2", Mend(text="ein Hund")))
    assert preview.deck().cards[0] == st.make_card("filler", "ein Hund", forms=[("dat", "einem Hund")])


def test_other_words_in_brackets_are_still_asked_about():
    assert cards("End: [Lücke] und [Tier].") == ["end _____ und [Tier]."]
    assert not read_deck("End: [Lücke] und [Tier].").all_clear()
