"""Stories that were written for Twine's own story formats: their markup, their code and their pictures."""

import json
from random import Random

import pytest

from sitebuild.tools import ROOT
from storytable.u import adventures as adv
from storytable.u.adventures import Fault, Style
from storytable.u.adventures.looks import pieces_of
from storytable.words import normalized
from storytable_web import cli
from storytable_web.kit.alphabets import decode

FILES = ROOT / "tests/fixtures/adventures"
GIF = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="


def checked(name, story=1):
    return adv.check(decode((FILES / name).read_bytes()).text, story)


def story(story_format, text):
    return adv.check(f':: StoryData\n{{"format":"{story_format}"}}\n:: Start\n{text}\n[[End]]\n:: End\nDone.')


def shown(run):
    """The page, with each styled stretch as <styles:words>."""
    return " / ".join(
        "".join(
            f"<{'+'.join(styles)}:{words}>" if styles else words
            for words, styles in pieces_of(block.text, block.look)
        )
        + "<picture>" * len(block.look.images)
        + "<rule>" * block.look.is_rule
        for block in run.page.blocks
    )


def offered(run):
    return [(each.text, each.target) for each in adv.choices(run)]


@pytest.mark.parametrize(
    ("name", "words", "choices"),
    [
        (
            "emphasis.twee",
            "<heading:Morning> / It is <strong:very> <emphasis:cold> and <strong:dark>. Tea & toast.",
            [],
        ),
        ("link-in-comment.twee", "A shed.", [("Leave", "Leave")]),
        ("media-passage.twee", "Night.", []),
        ("embedded-picture.twee", "A kite.", []),
        ("data-passage.twee", "", [("Climb up", "Loft")]),
        ("image-link.twee", "", [("Hall", "Hall")]),
        ("names-differ-by-space.html", "A red gate.", [("Onward", "Onward")]),
        ("dangling-arrow.twee", "Wait.", [("More->", "More->")]),
        ("play-again.twee", "A coin.", [("Heads", "Heads")]),
        ("at-handle.twee", "Your phone buzzes. / @sam: are you coming? / @Tim: bring snacks / @bob: no", []),
        ("digits-beside-link.twee", "What is the sum? / 12 + 30 = 42 / 43", [("42", "42"), ("43", "43")]),
        ("braces.twee", "The set {x|x>0} is endless.", []),
        ("teaser-only.twee", "The door is ajar.", [("Inside", "Inside")]),
        ("full-stop-in-item.twee", "The lamp is out.", []),
        ("chinese-count.twee", "小猫走进花园，看见一只蝴蝶在花上休息。", []),
        ("entity-accent.html", "Hi", [("End", "End")]),
        ("backslash-colons.html", "\\::x", []),
        ("two-stories.html", "One.", []),
        ("story.json", "One.", []),
    ],
)
def test_a_sample_plays_as_meant_and_the_same_after_a_save(name, words, choices):
    report = checked(f"plays/{name}")
    run = adv.start(report.adventure)
    assert (shown(run), offered(run), report.is_sound) == (words, choices, True)
    assert adv.load_run(adv.dump_run(run)) == run
    assert adv.load(report.adventure.twee).scenes == report.adventure.scenes


def test_what_else_the_samples_need():
    def adventure(name):
        return checked(f"plays/{name}").adventure

    def first_choices(run):
        while not run.over:
            run = adv.choose(run, adv.choices(run)[0])
        return run

    assert list(adventure("media-passage.twee").scenes) == ["Start"]
    assert first_choices(adv.start(adventure("names-differ-by-space.html"))).text == "Home at last."
    assert first_choices(adv.start(adventure("play-again.twee"))).ending == "Heads"
    assert adventure("teaser-only.twee").setting.teaser == "Somebody has left a light on."
    assert checked("plays/chinese-count.twee").words == 17
    assert checked("plays/at-handle.twee").problems == ()
    assert "кот" in adv.start(adventure("windows-1251.twee")).text
    run = adv.start(adventure("full-stop-in-item.twee"))
    assert [each.name for each in run.heroes[0].character.helpers] == ["Lifting", "St. Bernard", "Rope"]
    assert (run.state.place, run.ending, run.ended_well) == ("Bo’s lamp room", "Bo lights the lamp", True)


def test_either_story_of_an_archive_can_be_chosen(capsys):
    assert adv.start(checked("plays/two-stories.html", 2).adventure).text == "Two."
    assert cli.main(["adventure", "convert", "--story", "2", str(FILES / "plays/two-stories.html")]) == 0
    assert "Second" in capsys.readouterr().out
    with pytest.raises(adv.BadAdventure, match="holds 2 stories"):
        checked("plays/two-stories.html", 3)


@pytest.mark.parametrize(
    ("name", "problems", "words", "endings"),
    [
        ("capital-macro", [("Start", 1, "(Either:", "@check")], "Rain today.", 1),
        (
            "chapbook-vars",
            [
                ("Start", 1, "lamp: true", "@learn"),
                ("Start", 3, "{lamp}", ""),
                ("Start", 4, "{link to", "[["),
            ],
            "The lamp is ….",
            1,
        ),
        (
            "link-in-hook",
            [("Start", 1, "(set:", "@learn"), ("Start", 2, "(if:", "@if")],
            "Unlock The door is locked. Leave",
            2,
        ),
        ("macro-links", [("Start", 2, "(link-goto:", "[[")], "A ladder.", 1),
        ("nested-array", [("Start", 1, "<<set", "@learn")], "A board.", 1),
        ("variable-link", [("Shop", 2, "previous()", "[[")], "", 0),
    ],
)
def test_code_is_a_problem_and_is_never_shown(name, problems, words, endings):
    report = checked(f"needs-mending/{name}.twee")
    assert len(report.problems) == len(problems)
    for problem, (passage, line, code, instead) in zip(report.problems, problems, strict=True):
        assert (problem.passage, problem.line, problem.is_code) == (passage, line, True)
        assert code in problem.message
        assert instead in problem.message
    assert (adv.start(report.adventure).text, len(report.adventure.endings)) == (words, endings)
    assert cli.main(["adventure", "check", str(FILES / f"needs-mending/{name}.twee")]) == 1


def test_an_export_keeps_its_links_and_its_format():
    twee = checked("exports/spaced-arrow-export.html").adventure.twee
    assert '[[Wade in -> Water]]\n\n:: \\ Water {"position":"300,100","size":"200,100"}' in twee
    assert '"format-version": "3.3.9"' in twee
    assert offered(adv.start(adv.load(twee))) == [("Wade in", "Water")]
    source = (FILES / "exports/format-lost.twee").read_text("utf-8")
    twee = adv.load(source).twee
    assert json.loads(twee.split(":: StoryData")[1].split("\n::")[0]) == json.loads(source.split("\n")[1])
    assert ':: Start [wet] {"position":"100,100","size":"200,100"}\n<<set $n to 1>>Rain.' in twee


@pytest.mark.parametrize(
    ("story_format", "text", "words"),
    [
        (
            "Harlowe",
            "##Dawn\n*a* ~~b~~ c^^2^^\n---",
            "<heading:Dawn> / <emphasis:a> <struck:b> c<raised:2> / <rule>",
        ),
        ("Harlowe", '(text-style: "bold")+(color: red)[Hot [tea]] (font:"A)")[now]', "<strong:Hot tea> now"),
        ("Harlowe", "{One\ntwo} |a>[b] [c]<d| `**[[e]]**`", "One two b c **[[e]]**"),
        ("Harlowe", "=><=\nMid\n<==\n* Egg\nso \\\nlong", "<centred:Mid> / <item:Egg> / so long"),
        ("Harlowe", '(live: 2s)[(stop:)Boo.] (link: "Knock.")[Who?]', "Boo. Knock. Who?"),
        (
            "Harlowe",
            "//One\ntwo// at https://a.example/b_c_d",
            "<emphasis:One> / <emphasis:two> at https://a.example/b_c_d",
        ),
        (
            "SugarCube",
            "!Dawn\n__a__ ==b== H~~2~~O\n>Hm",
            "<heading:Dawn> / <underline:a> <struck:b> H<lowered:2>O / <quote:Hm>",
        ),
        ("SugarCube", '@@color:red;Red@@ /% no %/"""//a//""" $$5 {{{<b>}}}', "Red //a// $5 <typed:<b>>"),
        ("SugarCube", "<<nobr>>A<</nobr>> <<timed 2s>>B<</timed>> <<audio 'x' play>>", "A B"),
        (
            "Chapbook",
            "config.style.a: 'b'\n--\n[align center]\n_a_\n[note]\nHush\n[continue]\n\\*b\\*",
            "<emphasis+centred:a> / *b*",
        ),
        (
            "Snowman",
            "<span.big>A</span> __b__ [c](https://a.example)\n// no\n- d",
            "A <strong:b> c / <item:d>",
        ),
        (
            "",
            "<h2>A</h2><p>b<br><I>c</I></p><style>p{}</style>&lt;i&gt;",
            "<heading:A> / b / <emphasis:c> / <i>",
        ),
        ("", f'<img alt="a > b" src="{GIF}"><img src="https://a.example/b.png">', "<picture>"),
        ("", "@say Gran: *Mine*, {hero}!\n@referee A<br>B", "<emphasis:Mine>, Ash! / A B"),
    ],
)
def test_markup_reads_as_its_story_format_has_it(story_format, text, words):
    report = story(story_format, text)
    assert (shown(adv.start(report.adventure)), report.is_sound) == (words, True)


@pytest.mark.parametrize(
    "text",
    [
        "2 * 3 * 4, 2*3*4, f**k and s**t",
        "snake_case_name, ____ and AT&T &copy",
        "It costs $5 (note: cash only) [sic] (Whispers: “no”) (if: you like it)",
        "<<Ciao>> <sigh> if a<b and c>d <3",
        "#1 fan - a // b // c /* never closed",
        "- Hello, he said. {left|right}",
        "@sam see you at 5",
        "|a| + |b|",
        "|x| and |y|",
        "|--|--|",
        "?Que pasa? [a]{.b} <-#c>",
    ],
)
def test_ordinary_prose_stays_as_it_was_typed(text):
    report = story("", text)
    assert (shown(adv.start(report.adventure)), report.is_sound) == (text, True)


@pytest.mark.parametrize(
    ("story_format", "text", "words", "label"),
    [
        ("Harlowe", '(link: "Run")[(set: $a to (a: ")"))(goto: "End")]', "", "Run"),
        ("Harlowe", "Hi, $name's friend.(if: $a's 1st is 2)[ Yes.]", "Hi, …'s friend. Yes.", "End"),
        ("SugarCube", '<<link "Run" "End">><<set $a to ">>">><</link>>', "", "Run"),
        ("SugarCube", "<<button [[Run|End]]>><</button>><<script>>a()<</script>>", "", "Run"),
        ("SugarCube", "[[Run|End][$a to 1]]", "", "Run"),
        ("SugarCube", "?He waves ?his-own hat.", "… waves … hat.", "End"),
        ("Chapbook", "[if a]\nYes.\n[JavaScript]\nb()\n[continue]", "Yes.", "End"),
        ("Snowman", "<% if (s.a) {\n%>Yes, <%= s.b %>.<% } %>", "Yes, ….", "End"),
        ("", "<script>a('[[B]]')</script>Yes.", "Yes.", "End"),
    ],
)
def test_code_of_every_story_format(story_format, text, words, label):
    report = story(story_format, text)
    run = adv.start(report.adventure)
    assert (run.text, offered(run)[0]) == (words, (label, "End"))
    assert report.problems
    assert all(problem.is_code for problem in report.problems)


def test_a_problem_keeps_its_line_below_what_spans_lines():
    report = story("Harlowe", "<!-- a\nb -->{\nc\n}\n(set: $a to\n1)\n[[Gone]]")
    assert [(each.fault, each.line) for each in report.problems] == [
        (Fault.MACRO_WITH_LINE, 5),
        (Fault.BROKEN_LINK, 7),
    ]


def test_a_name_is_never_read_as_markup():
    adventure = adv.load(":: Start\n*{hero}* {waves|wave} **twice**.")
    hero = adventure.heroes[0]
    run = adv.start(adventure, [hero._replace(character=hero.character._replace(name="**<b>&amp;"))])
    assert shown(run) == "<emphasis:**<b>&amp;> waves <strong:twice>."
    told = adv.tale(run).chapters[0].paragraphs[0]
    assert pieces_of(told.text, told.look)[2] == ("twice", (Style.STRONG,))


def test_pictures_have_a_limit_of_their_own():
    def with_picture(size):
        return f":: Start\n[img[moon]]\n:: moon [Twine.image]\n{GIF[:-4]}{'A' * size}"

    assert shown(adv.start(adv.load(with_picture(2**20)))) == "<picture>"
    with pytest.raises(adv.BadAdventure, match="pictures take more"):
        adv.load(with_picture(2**21))


def test_a_pile_of_accents_is_left_unsorted():
    pile = "a" + "\u0301\u0316" * 20
    assert normalized(pile + " e\u0301") == pile + " é"


def test_any_jumble_of_markup_plays_and_leaks_no_mark():
    signs = (
        '[[ ]] [ ] End -> | ( ) (if: (link: (goto: "End" \' << >> <<link <</link>> <a> </a> <b> </p> <br>'
        " { } ` * ** _ // '' @@ @@.a; $a \\ <!-- --> <% %> &amp; &#1; {hero} {a|b} [img[ [note] -- # a"
        " |k |! ?a {.a} <-#a>"
    )
    lines = ["\n", "\n|", "|\n", "\n@if alone: ", "\n@say A: ", "\n@place ", "\n@learn a: ", "\n@ending "]
    pieces = [*signs.split(), *lines, *" \0\1\2", GIF, '<a data-passage="End">']
    for seed in range(400):
        random = Random(seed)
        story_format = random.choice(["", "Harlowe", "SugarCube", "Chapbook", "Snowman"])
        report = story(story_format, "".join(random.choices(pieces, k=30)))
        run = adv.start(report.adventure)
        assert "\\u000" not in json.dumps(
            [run.pages, run.state, [each.message for each in report.problems]]
        ), seed
        assert adv.load_run(adv.dump_run(run)) == run, seed


@pytest.mark.parametrize(
    ("story_format", "text", "words"),
    [
        ("Harlowe", "A <glow>lamp</glow><o:p></o:p> <sigh>", "A lamp"),
        ("Harlowe", "<shake-text>Run, <<Ciao>> if a<b and c>d", "Run, <<Ciao>> if a<b and c>d"),
        ("Harlowe", "@place Hall\nOh <sigh>", "Oh <sigh>"),
        ("", "A<pause/> <glow size=2>lamp <sigh>", "A lamp <sigh>"),
        (
            "SugarCube",
            "|wide|k\n|Prices|c\n|!Thing|!Cost|h\n| //Rope// |color:red;2|\n|>|#1|\n|~|@wound 2|",
            "Prices / <strong:Thing> · <strong:Cost> / <emphasis:Rope> · 2 / #1 / @wound 2",
        ),
        ("SugarCube", "|{hero} {waves|wave}|[[Go|End]]|", "Ash waves · Go"),
        ("SugarCube", "What?No. Eh ? Oh!?Yes a.example/?q a|b|", "What?No. Eh ? Oh!?Yes a.example/?q a|b|"),
        ("Chapbook", "| a | b |\n|---|:---:|\n| c | d |", "a · b / c · d"),
        ("", "|!a|b|", "<strong:a> · b"),
        ("Harlowe", "|a|b|\n?who", "|a|b| / ?who"),
        ("Snowman", "[A [sic] b]{.big#top} [[c|End]]{.red} {#id}[d] {#1}", "A [sic] b c [d] {#1}"),
        ("Snowman", "[\nA\n]{#top}", "A"),
        ("Snowman", "<-#id>A <span-.big>b</span> <a0#go>c</a> <glow.red>d <-- e", "A b c d <-- e"),
        ("Harlowe", "<!DOCTYPE html>Hi", "Hi"),
        ("Harlowe", "|==\nLeft\n|==|\nWide", "Left / Wide"),
        ("SugarCube", "@@color:red; font-size:2em;Run@@", "Run"),
        ("SugarCube", "<<<\nSaid\n<<<", "Said"),
    ],
)
def test_rarer_markup_is_not_shown_raw(story_format, text, words):
    report = story(story_format, text)
    assert (shown(adv.start(report.adventure)), report.is_sound) == (words, True)
