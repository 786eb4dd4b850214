import json
from dataclasses import replace

import pytest

import storytable.storytime as st
from storytable.storytime import Card, Inflection, Kind, Place, make_card
from storytable.storytime.cards.card import tidy_card
from storytable.storytime.cards.languages import language_of, shipped_json
from storytable.storytime.solo.review import played_back

DOG, WITCH = st.samples("de").fillers
HELP = make_card(Kind.STAGE, "Ich ging zu _(dat).")
SEE = make_card(Kind.END, "[Star] winkte, und ich sah [star:akk] bei [star:dat].")
DECK = st.Deck("Fälle", (HELP, SEE, DOG, WITCH) * 10, "de")


def reads(text, filler, language):
    return "".join(part.text for part in st.filled_parts(st.mark_typed(text), filler, language))


def told(language, *cards):
    story = st.Story(language=language)
    for card in cards:
        story = story.with_card(card, story.places(card.kind)[0], 0)
    return story


def test_each_blank_and_star_gets_the_form_that_it_asks_for():
    assert told("de", HELP, SEE, DOG).text == (
        "Ich ging zu einem kleinen Hund. Der Hund winkte, und ich sah den Hund beim Hund."
    )


def test_an_open_blank_says_its_form_and_the_stand_ins_have_theirs():
    story = told("de", HELP, SEE)
    assert story.text == "Ich ging zu _____. Der Star winkte, und ich sah den Star beim Star."
    assert [part.form for part in story.segments[0].parts] == ["", "dat", ""]
    assert story.form_at(Place(0, 0)) == "dat"
    assert told("de", Card(Kind.STAGE, "Es regnete."), SEE).text.endswith("jemanden bei jemandem.")
    assert told("de", HELP, DOG).face_down_except(None).text == "Ich ging zu etwas."


@pytest.mark.parametrize("language", ["en", "es", "ja"])
def test_in_a_mix_of_languages_forms_work_and_no_mark_shows(language):
    story = told(language, HELP, SEE, DOG)
    assert "einem kleinen Hund" in story.text and "den Hund" in story.text
    assert "⟨" not in story.text + told(language, HELP, SEE).text + st.Story(language=language).text_for(SEE)


def test_a_missing_short_name_is_the_text_in_that_form_and_a_missing_form_is_the_plain_text():
    partly = make_card(Kind.FILLER, "ein Hund", "der Hund", forms=[("dat", "einem Hund")])
    assert reads("[star:dat] [star:akk] _(akk)", partly, "de") == "Einem Hund der Hund ein Hund"
    assert st.forms_lacking(partly, DECK.forms_asked) == ("akk",)
    assert st.fillers_lacking([HELP, DOG, partly], DECK.forms_asked) == (partly,)


@pytest.mark.parametrize(
    ("language", "text", "filler", "expected"),
    [
        ("es", "Fui a _.", "el circo", "Fui al circo."),
        ("es-MX", "¿De _ dices?", "el circo", "¿Del circo dices?"),
        ("es", "Hablé de _.", "El Cid", "Hablé de El Cid."),
        ("es", "Hablé de _.", "elefantes", "Hablé de elefantes."),
        ("es", "Llega _.", "el pato", "Llega el pato."),
        ("es", "Con el plan A _ ganó.", "el pato", "Con el plan A el pato ganó."),
        ("de", "Ich lief in _(akk).", "das Haus", "Ich lief ins Haus."),
        ("de", "Zu _(dat)!", "der Hexe", "Zur Hexe!"),
        ("de", "Ich ging zu _.", "der Hund", "Ich ging zu der Hund."),
        ("fr", "J’ai peur de _.", "un chat", "J’ai peur d’un chat."),
        ("fr", "Jusqu’à _.", "le pont", "Jusqu’au pont."),
        ("pt", "Penso em _.", "um pato", "Penso num pato."),
        ("it", "Parlo di _.", "l'oca", "Parlo dell’oca."),
        ("en", "I saw a _.", "el Niño", "I saw a el Niño."),
    ],
)
def test_joining(language, text, filler, expected):
    assert told(language, make_card(Kind.STAGE, text), Card(Kind.FILLER, filler)).text == expected


@pytest.mark.parametrize(
    "typed",
    ["_(dat)", "___ (Dativ)", "[blank:dat]", "[Lücke: dative]", "[Lu\u0308cke](wem?)", "[hueco][Dat.]"],
)
def test_ways_of_typing_a_mark(typed):
    card = make_card(Kind.END, f"Mit {typed}.")
    assert card.text == "Mit _____⟨dat⟩." == st.mark_typed(st.as_typed(card.text))


def test_other_brackets_and_stored_text_are_only_words():
    assert make_card(Kind.END, "_ (sadly) [blank:date] [so]").text == "_____ (sadly) [blank:date] [so]"
    assert told("de", tidy_card(Kind.END, "_____(dat) [Lücke]")).text == "_____(dat) [Lücke]"
    card = {"kind": "filler", "text": "ein Hund", "forms": 3}
    old = json.dumps({"format": "storytable/deck", "version": 2, "cards": [card]})
    assert st.load_deck(old).cards == (Card(Kind.FILLER, "ein Hund"),)


@pytest.mark.parametrize(
    "forms",
    [[("Dativ!", "x")], [("dat", "x"), ("dat", "y")], [("dat", "_____")], [("dat", "x" * 301)], "dat"],
)
def test_bad_forms_are_refused(forms):
    with pytest.raises(st.BadCard):
        make_card(Kind.FILLER, "ein Hund", forms=forms)


def waiting_for_a_dative():
    game = st.new_game(["A", "B"], DECK, st.Rules(write_ins=True), seed=1)
    return replace(game, story=told("de", HELP, SEE), hands=((DOG._replace(write_in=True),), (WITCH,)))


def test_words_written_for_a_blank_are_in_its_form():
    game = waiting_for_a_dative()
    story = st.apply(game, st.Play(game.hand[0], None, "einer Kuh", short="der Kuh")).finished[0].story
    assert story.fills[0].forms == (Inflection("dat", "einer Kuh", "der Kuh"),)
    cow = st.guess_forms("einer Kuh", "de", ["akk"], "dat").card
    story = st.apply(game, st.Play(game.hand[0], None, cow.text, "", cow.short, cow.forms)).finished[0].story
    assert story.text == "Ich ging zu einer Kuh. Die Kuh winkte, und ich sah die Kuh bei der Kuh."
    assert st.why_not(game, st.Play(game.hand[0], short="die Kuh")) == "The card has no text."
    together = st.begin_together(DECK).pick(0).write("dem Zoo")
    assert together.story.text == "Ich ging zum Zoo." and together.own_cards[0].in_form("dat").text


def test_forms_go_through_saves_replays_and_deck_files():
    assert st.load_deck(st.dump_deck(DECK)) == DECK
    game = st.new_game(["A", "B"], DECK, st.Rules(write_ins=True), seed=3)
    while not game.over:
        move = st.legal_moves(game)[0]
        if isinstance(move, st.Play) and move.card.kind is Kind.FILLER:
            move = replace(move, text="einer Kuh", short="der Kuh")
        game = st.apply(game, move)
        assert st.load_game(st.dump_game(game)) == game
    assert any(fill.forms for each in game.finished for fill in each.story.fills)
    assert len(list(played_back(game))) == len(game.log)


def test_a_swapped_card_takes_its_forms_along():
    game = st.swap_card(replace(waiting_for_a_dative(), story=told("de", HELP, DOG)), DOG, WITCH)
    assert game.story.text == "Ich ging zu einer müden Hexe."


@pytest.mark.parametrize(
    ("text", "form", "expected", "sure"),
    [
        ("ein kleiner Hund", "", "ein kleiner Hund/einen kleinen Hund/einem kleinen Hund/der Hund", True),
        (
            "einer sehr müden Hexe",
            "dat",
            "eine sehr müde Hexe/eine sehr müde Hexe/einer sehr müden Hexe/die Hexe",
            True,
        ),
        ("das Haus am See", "", "das Haus am See/das Haus am See/dem Haus am See/das Haus", True),
        ("ein Hund", "", "ein Hund/einen Hund/einem Hund/der Hund", False),
        ("ein alter Löwe", "", "ein alter Löwe/einen alten Löwen/einem alten Löwen/der Löwe", False),
        ("einen Löwen", "akk", "ein Löwe/einen Löwen/einem Löwen/der Löwe", False),
        ("drei dicke Gänse", "", "drei dicke Gänse/drei dicke Gänse/drei dicken Gänsen/die Gänse", False),
        ("eine Kuh", "dat", "eine Kuh/eine Kuh/einer Kuh/die Kuh", False),
        ("ein Einhorn", "", "ein Einhorn/ein Einhorn/einem Einhorn/das Einhorn", False),
        ("Ein hund", "akk", "ein Hund/einen Hund/einem Hund/der Hund", False),
        ("der Lehrer", "dat", "der Lehrer/den Lehrer/dem Lehrer/der Lehrer", False),
        ("der Mutter", "dat", "die Mutter/die Mutter/der Mutter/die Mutter", True),
        ("einen Kuchen", "akk", "ein Kuchen/einen Kuchen/einem Kuchen/der Kuchen", True),
        ("ein rosa Käse", "", "ein rosa Käse/einen rosa Käse/einem rosa Käse/der Käse", False),
        ("Herrn Müller", "dat", "Herr Müller/Herrn Müller/Herrn Müller/Herr Müller", True),
        ("Oma Erna", "", "Oma Erna/Oma Erna/Oma Erna/", False),
    ],
)
def test_german_guesses(text, form, expected, sure):
    guess = st.guess_forms(text, "de", ["akk", "dat"], form)
    words = [*[st.text_in(guess.card, each) for each in ("", "akk", "dat")], guess.card.short]
    assert ("/".join(words), guess.sure) == (expected, sure)


@pytest.mark.parametrize(
    ("text", "names", "undecided"),
    [
        ("ein Baumhaus", ["das Baumhaus", "der Baumhaus"], False),
        ("ein Zorg", ["der Zorg", "das Zorg"], True),
        ("meine Zorge", ["der Zorge", "den Zorgen"], True),
        ("ein kleiner Zorg", ["der Zorg"], False),
    ],
)
def test_a_gender_that_neither_the_words_nor_the_noun_tell_is_left_to_a_person(text, names, undecided):
    guess = st.guess_forms(text, "de", ["dat"])
    assert (list(guess.readings), guess.undecided) == (names, undecided)


def test_no_built_in_filler_is_guessed_to_have_another_gender():
    for card in [card for card in st.builtin_deck("de").cards if card.kind is Kind.FILLER]:
        guess = st.guess_forms(f"{card.text.split()[0]} {card.short.split()[-1]}", "de")
        assert guess.undecided or guess.card.short.split()[0] == card.short.split()[0], card.text


@pytest.mark.parametrize(
    ("text", "plain", "short"),
    [
        ("un viejo pirata sin dientes", "un viejo pirata sin dientes", "el viejo pirata"),
        ("Una niña vestida de rojo", "una niña vestida de rojo", "la niña vestida de rojo"),
        ("El perro de mi tía", "el perro de mi tía", "el perro"),
        ("Mi abuelita en moto", "mi abuelita en moto", "mi abuelita"),
    ],
)
def test_spanish_guesses(text, plain, short):
    assert st.guess_forms(text, "es")[:2] == (Card(Kind.FILLER, plain, short=short), True)


def test_a_guess_has_short_names_in_other_languages():
    assert st.guess_forms("un pato con botas", "es") == (
        Card(Kind.FILLER, "un pato con botas", short="el pato"),
        True,
        (),
        False,
    )
    assert st.guess_forms("a yak").card.short == "the yak"
    assert not st.guess_forms("", "de", ["dat"]).sure and not st.guess_forms("猫", "ja", ["dat"]).sure


@pytest.mark.parametrize("tag", shipped_json("languages"))
def test_every_language_is_complete(tag):
    language, samples = language_of(tag), st.samples(tag)
    codes = [form.code for form in language.forms]
    assert [card.blanks for card in samples[:3]] == [1, 1, 0] and samples.end.mentions_star
    assert not st.fillers_lacking(samples.fillers, codes)
    assert all(st.load_deck(st.dump_deck(st.Deck("", (card,)))).cards == (card,) for card in samples.fillers)
    for form in language.forms:
        assert Card(Kind.END, form.sample).blank_forms == (form.code,) and form.name and form.question
    for row in language.guessing.get("articles", ()):
        assert {len(row.get(key, [""])) for key in ("endings", "adjectives", "short")} == {len(codes) + 1}
