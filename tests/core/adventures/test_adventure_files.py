"""Reading, checking and writing Twine stories."""

import json
import subprocess
import unicodedata
from html import escape
from random import Random

import pytest

from adventure_players import at_random, play
from sitebuild.tools import ROOT, WEB
from storytable.u import adventures as adv
from storytable.u.adventures import Fault
from storytable_web import cli

BRIDGE = adv.builtin()["bridge"]
TWEE = adv.to_twee(BRIDGE)
END = "\n:: End\nDone.\n"
ODD = (
    ':: StoryTitle\nQ&A <b>“é”</b>\n:: A \\[1\\] \\{x\\} \\\\ [dark wet] {"position":"100,200.5"}\n'
    "Tom & <i>Jerry</i> said \"hi\" &amp; 'bye'.\n\\:: no header\n[[On->日本語]]\n:: 日本語\nおわり 🐐\n"
)


def page(passages, start=1, around="{}"):
    """A story as Twine writes it."""
    inner = "".join(
        f'<tw-passagedata pid="{pid}" name="{escape(name)}" tags="">{escape(text)}</tw-passagedata>'
        for pid, (name, text) in enumerate(passages.items(), 1)
    )
    return around.replace("{}", f'<tw-storydata name="T" startnode="{start}" hidden>{inner}</tw-storydata>')


def found(text):
    return [(each.fault, each.passage, each.line) for each in adv.check(text).problems]


def test_prose_and_links_alone_play():
    story = ":: Start\nGo [[north]] or stay.\n* [[A->End]]\n[[End<-B]] | [[C|End]]\n[[a->b->End]]\n"
    run = adv.start(adv.load(story + ":: north\nCold." + END))
    assert run.text == "Go north or stay."
    assert [(each.text, each.target) for each in adv.choices(run)] == [
        ("north", "north"),
        *[(text, "End") for text in ("A", "B", "C", "a->b")],
    ]
    run = adv.choose(run, adv.choices(run)[0])
    assert (run.over, run.scene, run.text, run.ending) == (True, "north", "Cold.", "north")
    assert not run.adventure.needs_heroes


def test_a_scene_may_be_called_setting():
    assert list(adv.load(":: Start\n[[Setting]]\n:: Setting\nA hill.").scenes) == ["Start", "Setting"]


def test_the_example_in_the_manual_is_sound():
    page = (ROOT / "docs/authors/adventures.md").read_text("utf-8")
    example = page.split("```twee\n")[1].split("```")[0]
    assert found(example) == []
    assert adv.load(example).endings == (("Crumbs", True), ("Too slow", False))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n\n" + text.replace("\n", " \t\n") + "\n\n",
        lambda text: text.replace(":: ", "::"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace('"', "”"),
        lambda text: text.replace("@check", "@Check").replace("@success", "  @SUCCESS:"),
        lambda text: text.replace("->", " -> "),
        lambda text: "    " + text.replace("\n", "\n    "),
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    text = TWEE.replace("Gerald", "Géraud").replace('"start": "The gorge"', '"start": "Twang"')
    report, clean = adv.check(saved(text)), adv.load(text)
    assert [each.fault for each in report.problems] == [each.fault for each in adv.check(text).problems]
    for member in "title", "start", "setting", "scenes":
        assert getattr(report.adventure, member) == getattr(clean, member)


def test_a_published_page_is_read_past_its_engine():
    decoy = '<script>x = "<tw-storydata name=no><tw-passagedata name=no>no</tw-passagedata>"</script>'
    around = (
        f"<!DOCTYPE html><html><!-- <tw-storydata name=old> -->{decoy}\n<style>\n::a{{}}</style>{{}}{decoy}"
    )
    story = page({"End": "Tom & <Jerry>", "It's": "\n[[Go->End]] [[Lost]]"}, 2, around.replace("a{}", "a"))
    report = adv.check(story)
    assert (report.adventure.title, report.adventure.start) == ("T", "It's")
    assert play(report.adventure, 1, at_random, 0).text == "Tom & <Jerry>"
    assert (Fault.BROKEN_LINK, "It's", 2, 4) in [each[:4] for each in report.problems]


def test_an_archive_gives_its_first_story_and_says_so():
    report = adv.check(page({"A": "One"}) + "\n" + page({"B": "Two"}))
    assert list(report.adventure.scenes) == ["A"]
    assert [each.fault for each in report.problems] == [Fault.MORE_STORIES]


def test_code_is_listed_and_never_kept_or_shown():
    report = adv.check(
        ":: Start\n(set: $a to 1)\n<<if $a>>\n<b>Hi</b>\n:: Code [script]\nalert(1)\n:: StoryInit\nx"
    )
    assert [each[:3] for each in report.problems] == [
        *[(Fault.MACRO_WITH_LINE, "Start", line) for line in (1, 2)],
        (Fault.SCRIPT, "Code", 0),
        (Fault.SCRIPT, "StoryInit", 0),
    ]
    assert not report.is_sound
    assert adv.start(report.adventure).text == "Hi"
    assert "alert" not in adv.to_twee(report.adventure)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("[[Nowhere]]", Fault.BROKEN_LINK),
        ("[[end]]", Fault.MISSPELT_LINK),
        ("[[End]", Fault.OPEN_LINK),
        ("[[Us->https://example.org]]", Fault.WEB_LINK),
        ("@wuond 1", Fault.MISSPELT_LINE),
        ("@bob wrote in", Fault.UNKNOWN_LINE),
        ("@wound lots", Fault.BAD_LINE),
        ("@check Strength", Fault.BAD_LINE),
        ("@if key [[End]]", Fault.BAD_LINE),
        ("@x Nerve", Fault.ONLY_IN_SETTING),
        ("@if alone: @check Action", Fault.UNCONDITIONAL),
        ("@else: Or not.", Fault.LONE_ELSE),
        ("@success [[End]]", Fault.NO_CHECK),
        ("@check Action\n@success [[End]]", Fault.NO_OUTCOME),
        ("@tick", Fault.NO_CLOCK),
        ("@if key: Open.", Fault.UNKNOWN_CONDITION),
        ("@picture moon 🐐", Fault.UNKNOWN_BACKDROP),
        ("@if has Climing: Up.", Fault.UNKNOWN_HELPER),
        ("{heor} waves.", Fault.UNKNOWN_NAME),
    ],
)
def test_a_problem_is_named_with_its_passage_and_line(line, fault):
    story = f":: StoryTitle\nT\n\n:: Start\nWords.\n{line}\n[[End]]{END}"
    assert [each[:4] for each in adv.check(story).problems] == [(fault, "Start", 2, 6)]
    assert play(adv.load(story), 2, at_random, 0).ending == "End"


def test_problems_of_the_map():
    story = ":: Start\n[[End]] [[In]]\n:: In\n[[A]]\n:: A\n[[B]]\n:: B\n[[A]]\n:: Stray\nX\n:: A\nAgain" + END
    assert found(story) == [
        (Fault.NO_WAY_OUT, "A", 0),
        (Fault.NO_WAY_OUT, "B", 0),
        (Fault.UNREACHABLE, "Stray", 0),
        (Fault.REPEATED_PASSAGE, "A", 0),
    ]
    assert found(":: Start\n@if alone: [[End]]" + END) == [(Fault.DEAD_END, "Start", 0)]
    assert found(":: Start\n@if alone: [[End]]\n@if not alone: [[Us->End]]" + END) == []


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (b"", "empty"),
        ("Once upon a time", "not a Twine story"),
        ("<!doctype html><p>Hello", "no Twine 2 story"),
        (page({"A": "One"})[:-40], "cut short"),
        (":: StoryTitle\nAlone", "no scenes"),
        ("".join(f":: {number}\n" for number in range(2001)), "limit of 2,000"),
        (":: A\n" + "é" * (2**19 + 1), "limit of 1 MB"),
        (b" " * (20 * 2**20 + 1), "limit of 20 MB"),
        (":: A\n\ud83d", "half of a character"),
        (None, "text or bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 and value.isascii() else "",
)
def test_refusals(source, why):
    with pytest.raises(adv.BadAdventure, match=why):
        adv.load(source)


@pytest.mark.parametrize("around", ["```json\n{}\n```", "Here it is:\n\n~~~\n{}\n~~~\nEnjoy!", "```\n{}"])
def test_json_is_read_from_a_markdown_fence(around):
    source = json.dumps({"name": "T", "passages": [{"name": "Start", "text": "One."}]}, indent=1)
    assert adv.load(around.format(source)).twee == adv.load(source).twee
    with pytest.raises(adv.BadAdventure, match="no list of “passages”"):
        adv.load(around.format('{"name": "T"}'))


def test_the_limits_themselves_are_allowed():
    chain = "".join(f":: {number}\n[[{number + 1}]]\n" for number in range(1999)) + ":: 1999\nDone."
    assert found(chain) == []
    assert adv.load(page({"A": "One"}, around="<script>" + "x" * 3 * 2**20 + "</script>{}")).start == "A"


def test_damaged_files_are_refused_or_play_and_export():
    pieces = [
        "[[",
        "]]",
        "->",
        "::",
        "\n:: ",
        "\n@",
        "@if ",
        "@else",
        ":",
        ";",
        ",",
        "{",
        "\\",
        "<",
        '"',
        "\0",
        "9",
    ]
    html = page({name: each.text for name, each in BRIDGE.passages.items()})
    read = 0
    for seed in range(120):
        random = Random(seed)
        text = html if seed % 4 == 0 else TWEE
        for _ in range(random.choice([1, 5, 60])):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(pieces) + text[at + random.choice([0, 1, 30]) :]
        try:
            report = adv.check(text)
        except adv.BadAdventure:
            continue
        read += 1
        assert all(map(str, report.problems))
        run = play(report.adventure, seed % 5 + 1, at_random, seed, most_steps=40)
        assert str(adv.tale(run))
        assert adv.load_run(adv.dump_run(run)) == run, seed
    assert read > 100


_EXTWEE = """
import { readFileSync } from "node:fs";
import { parseTwee } from "extwee";
const stories = JSON.parse(readFileSync(0, "utf8")).map(parseTwee);
const told = (story) => ({
  title: story.name, ifid: story.IFID, start: story.start, twee: story.toTwee(), html: story.toTwine2HTML(),
  texts: Object.fromEntries(story.passages.map((each) => [each.name, each.text])),
});
console.log(JSON.stringify(stories.map(told)));
"""


def test_an_export_goes_through_extwee_and_comes_back():
    adventures = [*adv.builtin().values(), adv.load(ODD.replace("\\:: no header\n", ""))]
    sent = json.dumps([adv.to_twee(each) for each in adventures]).encode()
    command = ["node", "--input-type=module", "-e", _EXTWEE]
    answers = json.loads(
        subprocess.run(command, input=sent, stdout=subprocess.PIPE, cwd=WEB, check=True).stdout
    )
    for ours, theirs in zip(adventures, answers, strict=True):
        assert (theirs["title"], theirs["ifid"], theirs["start"]) == (ours.title, ours.ifid, ours.start)
        assert all(theirs["texts"][name] == each.text for name, each in ours.passages.items())
        assert adv.load(theirs["twee"]) == ours
    for ours, theirs in zip(adv.builtin().values(), answers, strict=False):
        back = adv.load(theirs["html"])
        assert (back.title, back.start, back.setting) == (ours.title, ours.start, ours.setting)
        assert back.scenes == ours.scenes


def test_an_export_keeps_odd_names_tags_and_places_on_the_map():
    adventure = adv.load(ODD)
    assert adventure.start == "A [1] {x} \\"
    assert ":: no header" in adv.start(adventure).text
    assert '[dark wet] {"position":"100,200.5"}' in adv.to_twee(adventure)
    assert adv.load(adv.to_twee(adventure)).scenes == adventure.scenes


def test_the_command(tmp_path, capsys):
    file = tmp_path / "story.twee"
    file.write_text(TWEE, "utf-8")
    assert cli.main(["adventure", "check", str(file)]) == 0
    assert capsys.readouterr().out.endswith("5 endings\nNo problems.\n")
    assert cli.main(["adventure", "convert", str(file)]) == 0
    assert capsys.readouterr().out == TWEE
    file.write_text(":: Start\nHello.\n[[Gone]]")
    assert cli.main(["adventure", "check", str(file)]) == 1
    assert "story.twee:3: “Start”, line 2: The link to “Gone” leads to no scene" in capsys.readouterr().out
    assert cli.main(["adventure", "check", str(tmp_path / "none")]) == 1
    assert "cannot be opened" in capsys.readouterr().err
