"""What adventures keep on the device: imported ones, heroes, runs, tales, the endings found, the deals."""

import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple

from storytable import u
from storytable.documents import Data, Field, Format
from storytable.language import ENGLISH, tr
from storytable.language_tags import language_tag
from storytable.u import adventures as adv
from storytable.u.adventures.built_in import built_in_at, built_in_like
from storytable.u.adventures.looks import read_look
from storytable.u.adventures.making_up.dealing import LAST_SEED, seed_after
from storytable.u.adventures.play.happenings import read_happening
from storytable.u.adventures.play.rewards import last_page_of
from storytable.u.adventures.play.saves import STORED_RUN
from storytable.u.adventures.play.tales import Chapter, Paragraph, paragraph_of
from storytable.u.adventures.twine.passages import rewritten
from storytable.u.campaign.character_saves import CHARACTER
from storytable.u.campaign.records import plain
from storytable_web.kit.files import file_name
from storytable_web.kit.runtime.effects import Delete, Download, Effect, Save
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.storage.packing import packed
from storytable_web.kit.storage.save_types import DEVICE, LAST_MOMENT, Label, SaveType, entry_of
from storytable_web.kit.storage.store import Store
from storytable_web.u.storage import CAMPAIGNS

_FINISHED_RUNS_KEPT = 3  # Their tales are all kept.
_ONLY_HEROES = ("heroes-to-keep",)


def _label_adventure(adventure: adv.Adventure) -> Label:
    return Label(adventure.title, (("scenes", len(adventure.passages)),))


ADVENTURES = SaveType(
    "adventure",
    Format(
        "storytable/u-adventure",
        tr("Adventure"),
        1,
        lambda saved: adv.load(saved["twee"].text()),
        lambda adventure: {"twee": adventure.twee},
    ),
    _label_adventure,
)


class Unfinished(NamedTuple):
    """What has been typed or drawn in dialogs, and not yet taken in."""

    dialog: str  # that is open, if it has drafts
    drafts: Mapping[str, str]  # of that dialog
    aside: Mapping[str, str]  # the drafts of dialogs that were closed, kept for next time


class LatestWriting(NamedTuple):
    """What the editor keeps beside an adventure, so that a keystroke need not store the whole story."""

    since: int  # when the adventure was saved. The title and texts are changes to that very copy.
    title: str
    texts: Mapping[str, str]  # by passage
    scene: str  # that was open
    deleted: Mapping[str, str]  # the Twee of deleted scenes
    unfinished: Unfinished


def _texts(saved: Field) -> Mapping[str, str]:
    return {name: text.text() for name, text in saved.members().items()}


def _read_writing(saved: Field) -> LatestWriting:
    since, title, scene = saved["since"].integer(0, LAST_MOMENT), saved["title"].text(), saved["scene"].text()
    drafts, aside = _texts(saved.get("drafts", {})), _texts(saved.get("aside", {}))
    unfinished = Unfinished(saved.get("dialog", "").text(), drafts, aside)
    return LatestWriting(since, title, _texts(saved["texts"]), scene, _texts(saved["deleted"]), unfinished)


def _write_writing(latest: LatestWriting) -> Data:
    members = latest._asdict() | latest.unfinished._asdict()
    del members["unfinished"]
    return members


def _label_writing(latest: LatestWriting) -> Label:
    typing = any([*latest.unfinished.drafts.values(), *latest.unfinished.aside.values()])
    state = ("typing",) if typing else ("changes",)
    return Label(latest.title, (state,), True, not (latest.texts or latest.deleted or typing))


WRITING = SaveType(
    "writing",
    Format("storytable/u-writing", tr("Set of changes"), 1, _read_writing, _write_writing),
    _label_writing,
)


def saved_at(store: Store, id: str) -> int:
    return entry_of(ADVENTURES.key(id), store.text(ADVENTURES.key(id)) or "").at


def written_adventure(store: Store, id: str) -> adv.Adventure:
    """A stored adventure, with whatever was typed just before the editor was left."""
    adventure, latest = store.need(ADVENTURES, id), store.readable(WRITING, id)
    if (
        not latest
        or latest.since != saved_at(store, id)
        or (not latest.texts and latest.title == adventure.title)
    ):
        return adventure
    return adv.Adventure(rewritten(adventure.story, latest.title, latest.texts), [])


def id_of(adventure: adv.Adventure) -> str:
    """The same for every draft of a story. The title counts, since a template's IFID is copied with it."""
    return f"{zlib.crc32(f'{adventure.ifid} {adventure.title}'.encode()):08x}"


def is_made_up(key: str) -> bool:
    """Whether the key is a code like “ghost-4711”. No id is, since ids begin in hexadecimal."""
    return re.fullmatch(r"(?i)[a-f]*[g-z][a-z]{0,19}-[0-9]{1,15}", key) is not None


@memo
def _made_up(code: str) -> adv.Adventure:
    return adv.make_up(*adv.read_deal(code))


def named_by(key: str) -> adv.Adventure | None:
    """One that every device has: built in, or made up."""
    return _made_up(key) if is_made_up(key) else built_in_at(key)


def export(adventure: adv.Adventure) -> Download:
    return Download(file_name(adventure.title, "twee"), adv.to_twee(adventure), "text/plain")


HEROES = SaveType(
    "hero",
    Format(
        "storytable/u-hero",
        tr("Hero"),
        1,
        lambda saved: adv.Hero(CHARACTER.open(saved["character"].value), saved["emoji"].text(), True),
        lambda hero: {"character": CHARACTER.data(hero.character), "emoji": hero.emoji},
    ),
    lambda hero: Label(hero.name, (("own-hero",),), done=True),
)


class SavedRun(NamedTuple):
    """Stored only if it is played apart from a campaign, which otherwise has it in its journal."""

    run: adv.Run
    key: str  # of the adventure that it began from, which may have changed or gone since
    began: int
    campaign: str = ""  # that its heroes have been kept in, or came from
    unpaid: bool = False  # the campaign could not take its points when it ended


def _read_run(saved: Field) -> SavedRun:
    key, campaign = saved["key"].text(), saved["campaign"].text()
    began = saved["began"].integer(0, LAST_MOMENT)
    return SavedRun(STORED_RUN.open(saved["run"].value), key, began, campaign, saved["unpaid"].flag())


def has_heroes_to_keep(saved: SavedRun) -> bool:
    return saved.run.over and saved.run.adventure.needs_heroes and not saved.campaign


def _label_run(saved: SavedRun) -> Label:
    run, waiting = saved.run, has_heroes_to_keep(saved)
    names = ("names", *[hero.name for hero in run.heroes]) if run.adventure.needs_heroes else ""
    where = ("unpaid",) if saved.unpaid else run.ending or run.state.place or ("page", run.steps)
    facts = (_ONLY_HEROES, names) if waiting and len(run.pages) == 1 else (names, where)
    done = run.over and not saved.unpaid
    return Label(run.adventure.title, facts, done, done and not waiting)


RUNS = SaveType(
    "run",
    Format(
        "storytable/u-saved-run",
        STORED_RUN.label,
        1,
        _read_run,
        lambda saved: saved._asdict() | {"run": STORED_RUN.data(saved.run)},
    ),
    _label_run,
)


def evening_run(id: str, campaign: u.Campaign) -> SavedRun | None:
    """Of the campaign's latest evening, if the app is its Referee."""
    if not campaign.evenings or campaign.evenings[-1].story or not (run := adv.evenings.run_of(campaign)):
        return None
    keys = [key for key, each in built_in_like(run.adventure).items() if each is run.adventure]
    return SavedRun(run, keys[0] if keys else id_of(run.adventure), campaign.evenings[-1].began, id)


def adventure_at(store: Store, key: str) -> adv.Adventure:
    if adventure := named_by(key):
        return adventure
    campaign = store.readable(CAMPAIGNS, key)
    saved = evening_run(key, campaign) if campaign else store.readable(RUNS, key)
    return saved.run.adventure if saved else written_adventure(store, key)


def deal_played(store: Store, saved: SavedRun) -> adv.Deal | None:
    """A made-up story that has been brought in as a file is an adventure like any other."""
    return None if store.text(ADVENTURES.key(saved.key)) else adv.deal_of(saved.run.adventure)


def clear_finished_runs(store: Store) -> list[Effect]:
    """Of the older ones, there stays only the last page of those whose heroes are yet to be kept."""
    whole = [each for each in store.entries(RUNS.name) if each.done and _ONLY_HEROES not in each.facts]
    effects: list[Effect] = []
    for entry in whole[_FINISHED_RUNS_KEPT:]:
        if entry.leftover:
            effects.append(Delete(RUNS, entry.id, for_good=True))
        elif (saved := store.readable(RUNS, entry.id)) and has_heroes_to_keep(saved):
            effects.append(Save(RUNS, entry.id, saved._replace(run=last_page_of(saved.run))))
    return effects


class KeptTale(NamedTuple):
    tale: adv.Tale
    picture: adv.Picture


def tale_of(run: adv.Run) -> KeptTale:
    return KeptTale(adv.tale(run), run.state.picture)


def _write_paragraph(paragraph: Paragraph) -> Data:
    if paragraph.happening:
        return {"happening": plain(paragraph.happening)}
    written: Data = plain(paragraph)
    return written | {"is_deed": paragraph.is_deed}


def _write_tale(kept: KeptTale) -> Data:
    chapters = [
        {"place": place, "paragraphs": list(map(_write_paragraph, paragraphs))}
        for place, paragraphs in kept.tale.chapters
    ]
    return kept.tale._asdict() | {"chapters": chapters} | kept.picture._asdict()


def _read_tale(saved: Field) -> KeptTale:
    language = language_tag(saved.get("language", "").text()) or ENGLISH

    def paragraph(entry: Field) -> Paragraph:
        if happening := entry.get("happening", None).maybe(read_happening):
            return paragraph_of(happening, language)
        return Paragraph(entry["text"].text(), entry["is_deed"].flag(), read_look(entry.get("look", {})))

    def chapter(entry: Field) -> Chapter:
        return Chapter(entry["place"].text(), entry["paragraphs"].each(paragraph))

    heroes, chapters = saved["heroes"].each(Field.text), saved["chapters"].each(chapter)
    tale = adv.Tale(saved["title"].text(), heroes, chapters, saved["ending"].maybe(Field.text), language)
    return KeptTale(tale, adv.Picture(saved["backdrop"].text(), saved["emoji"].each(Field.text)))


def _label_tale(kept: KeptTale) -> Label:
    tale = kept.tale
    return Label(
        f"{tale.title}: {tale.ending}", (("names", *tale.heroes) if tale.heroes else ("tale",),), done=True
    )


TALE = Format("storytable/u-tale", tr("Tale"), 2, _read_tale, _write_tale, {1: dict})
# Its picture stays outside, where the store can see a photo and keep that only once.
TALES = SaveType("tale", packed(TALE, but_for=("backdrop", "emoji")), _label_tale)

Found = Mapping[str, tuple[str, ...]]  # the titles of endings, by `id_of` their adventure


def _read_found(saved: Field) -> Found:
    return {id: titles.each(Field.text) for id, titles in saved["found"].members().items()}


def _join_found(ours: Found, theirs: Found) -> Found:
    return {id: tuple(dict.fromkeys(ours.get(id, ()) + theirs.get(id, ()))) for id in {**ours, **theirs}}


ENDINGS = SaveType(
    "endings",
    Format(
        "storytable/u-endings", tr("List of endings found"), 1, _read_found, lambda found: {"found": found}
    ),
    lambda found: Label(("endings",), (("endings", sum(map(len, found.values()))),), done=True),
    join=_join_found,
    single=True,
)

Dealt = Mapping[str, int]  # by genre, the seed of the latest made-up story that was begun


def _read_dealt(saved: Field) -> Dealt:
    return {genre: seed.integer(0, LAST_SEED) for genre, seed in saved["latest"].members().items()}


def _join_dealt(ours: Dealt, theirs: Dealt) -> Dealt:
    return {genre: max(ours.get(genre, 0), theirs.get(genre, 0)) for genre in {**ours, **theirs}}


DEALS = SaveType(
    "deals",
    Format(
        "storytable/u-deals", tr("List of made-up stories"), 1, _read_dealt, lambda dealt: {"latest": dealt}
    ),
    lambda dealt: Label(("deals",), (("genres", len(dealt)),), done=True),
    join=_join_dealt,
    single=True,
)


def next_deal(store: Store, luck: int, genre: str | None = None) -> adv.Deal:
    return adv.next_deal(store.readable(DEALS, DEVICE) or {}, luck, genre)


def use_up(store: Store, deal: adv.Deal) -> Save | None:
    """Only the device's own next story counts: not a replay, nor one from a friend's link."""
    dealt = store.readable(DEALS, DEVICE) or {}
    is_next = deal.seed == seed_after(dealt.get(deal.genre), deal.seed)
    return Save(DEALS, DEVICE, {**dealt, deal.genre: deal.seed}) if is_next else None


SAVE_TYPES = (ADVENTURES, WRITING, HEROES, RUNS, TALES, ENDINGS, DEALS)
