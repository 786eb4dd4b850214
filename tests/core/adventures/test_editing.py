"""The editor's core: nothing changes by being opened, and what is typed is only ever words."""

import random
from pathlib import Path

import pytest

from storytable.u import Refused
from storytable.u import adventures as adv
from storytable.u.adventures.editing import draft as drafts
from storytable.u.adventures.editing.cover import heroes_in, with_hero, with_x_name
from storytable.u.adventures.editing.lines import CHOICE, KEPT, PROSE, DraftLine, with_room_to_write
from storytable.u.adventures.editing.review import begin_review, reviewed_further
from storytable.u.adventures.editing.starts import from_nothing
from storytable.u.adventures.twine.passages import MAX_STORY_BYTES
from storytable.words import tidy

OURS = [*adv.builtin().values(), *[adv.make_up(seed, genre) for genre in adv.genres() for seed in (1, 2)]]
PIECES = [
    *"[]{}<>*_~^`\\$'/=@#!-+|&;:%(),.\"é🐉 ", "[[a]]", "{hero}", "{a|b}", "@wound 2", "::", "''", "//", "->",
    "<!--", "-->", "(set: $a to 1)", "<<if $a>>", "&amp;", "&#91;", "<b>", "word", " word ", "---", "; good",
    "https://a.b/c", "data:0123abcd", "0. ", "if ", "@@", "$gold", "/*", "*/", "==>",
    "?he", "|a|b|", "|k", "{.a}", "<-#a>", "<sigh>",
]  # fmt: skip


def fixtures():
    for path in sorted((Path(__file__).parents[2] / "fixtures/adventures").rglob("*.*")):
        try:
            yield adv.load(path.read_bytes())
        except adv.BadAdventure:
            continue


def rewritten(adventure, change):
    draft = drafts.draft_of(adventure)
    for name in (*draft.scenes, *filter(None, [adventure.setting_name])):
        draft = drafts.with_lines(draft, name, tuple(map(change, with_room_to_write(draft.lines(name)))))
    return drafts.adventure_of(draft)


def test_any_adventure_that_is_opened_and_left_unchanged_exports_as_it_came_in():
    files = list(fixtures())
    assert len(files) > 10
    for adventure in (*OURS, *files):
        assert rewritten(adventure, lambda line: line).twee == adventure.twee


def test_a_line_that_is_written_afresh_from_its_form_means_the_same():
    for adventure in OURS:
        afresh = rewritten(adventure, lambda line: line if line.word == KEPT else line.changed())
        assert (afresh.scenes, afresh.setting) == (adventure.scenes, adventure.setting)


@pytest.mark.parametrize("story_format", ["", "Harlowe", "SugarCube", "Chapbook", "Snowman"])
def test_whatever_is_typed_is_shown_as_typed_to_the_reader_and_to_the_author(story_format):
    chance = random.Random(story_format)
    empty = f':: StoryData\n{{"format": "{story_format}"}}\n:: Setting\n@x Luck\n:: Start\n:: End\n'
    draft = drafts.draft_of(adv.load(empty))
    for _ in range(200):
        words = tidy("".join(chance.choices(PIECES, k=chance.randint(1, 5)))) or "a"
        lines = (
            DraftLine(PROSE, f"{words}\n{words}"),
            DraftLine(PROSE, "Never", conditions=("hurt",)),
            DraftLine(PROSE, words, otherwise=True),
            DraftLine("say", f"a{words}", words),
            DraftLine("learn", words, "key"),
            DraftLine(CHOICE, words, target="End"),
        )
        written = drafts.with_lines(
            drafts.with_lines(draft, "Start", lines), "End", (DraftLine("ending", words),)
        )
        report = adv.check(drafts.adventure_of(written).twee)
        run = adv.start(report.adventure)
        (choice,) = adv.choices(run)
        blocks, ended = run.page.blocks, adv.choose(run, choice)
        seen = [*[each.text for each in blocks], blocks[3].label, choice.text, ended.ending]
        assert [each.replace("\u2060", "") for each in seen] == [*[words] * 3, f"a{words}", *[words] * 4]
        assert report.problems == () and not ended.ended_well, words
        assert [line.changed() for line in drafts.draft_of(report.adventure).lines("Start")] == list(lines)


def test_renaming_any_scene_mends_its_links_conditions_and_rules():
    bridge = adv.builtin()["bridge"]
    draft = drafts.draft_of(bridge)
    for at, name in enumerate(bridge.passages):
        draft, _ = drafts.renamed(draft, name, f"Room [{at}], a|b")
    report = adv.check(drafts.adventure_of(draft).twee)
    assert report.problems == () and report.adventure.start == "Room (0) a|b"
    for old, new in zip(bridge.scenes.values(), report.adventure.scenes.values(), strict=True):
        assert [link.text for link in old.links] == [link.text for link in new.links]
    story = adv.load(":: A\n[[B]] [[B<-go]]\n@if not seen B, hurt: Words: seen B\n:: B\nEnd")
    mended = drafts.renamed(drafts.draft_of(story), "B", "C")[0].text("A")
    assert mended == "[[B->C]] [[go->C]]\n@if not seen C, hurt: Words: seen B"


@pytest.mark.parametrize("name", ["", "setting", "StoryTitle", "LOOKING"])
def test_a_name_that_would_lose_the_scene_is_refused(name):
    with pytest.raises(Refused):
        drafts.renamed(drafts.draft_of(adv.builtin()["bridge"]), "The collar", name)


def test_a_story_cannot_grow_past_what_can_be_opened_again():
    draft = drafts.draft_of(from_nothing(1))
    full = drafts.with_text(draft, draft.start, "a" * draft.room)
    assert draft.room > 0.99 * MAX_STORY_BYTES and adv.load(drafts.adventure_of(full).twee)
    with pytest.raises(Refused, match="1 MB"):
        drafts.with_scene(full, "More")


def test_x_can_be_renamed_and_a_hero_rewritten_without_breaking_a_line():
    bridge = adv.builtin()["bridge"]
    draft = with_x_name(drafts.draft_of(bridge), "Magic")
    setting = draft.lines("Setting")
    for at, hero in heroes_in(setting).items():
        setting = with_hero(setting, at, hero)
    report = adv.check(drafts.adventure_of(drafts.with_lines(draft, "Setting", setting)).twee)
    assert report.problems == () and report.adventure.setting == bridge.setting._replace(x_name="Magic")


def reviewed(draft, last=None):
    problems = []
    review = begin_review(drafts.adventure_of(draft, problems), problems, last)
    unread = len(review.unread)
    while not review.is_done:
        review = reviewed_further(review, 5)
    return review, unread


def test_a_review_reads_only_what_a_change_touches_and_finds_what_a_fresh_one_does():
    draft = drafts.draft_of(adv.builtin()["bridge"])
    review, _ = reviewed(draft)
    assert review.findings == ()
    gone = drafts.without_scene(draft, "The collar")
    again, unread = reviewed(gone, review)
    assert unread < 4 and again.findings == reviewed(gone)[0].findings != ()
    back = drafts.with_scene_back(gone, "The collar", draft.text("The collar"))[0]
    assert reviewed(back, again)[0].findings == ()
