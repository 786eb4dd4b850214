"""Short lessons, each shown once, on the first turn where it matters."""

from collections.abc import Iterator
from typing import NamedTuple

from storytable import storytime as st
from storytable.language import tr
from storytable_web.kit.storage.settings import Settings
from storytable_web.storytime.table.model import TableModel

_AIMS = {
    st.Variant.PRINTED: ("aim", tr("Lay a story’s last card to win a point for each blank.")),
    st.Variant.REVENGE: (
        "revenge",
        tr("Revenge: finish a story to score its Segments. Its Fillers cost the next player."),
    ),
    st.Variant.OPPOSITE_DAY: (
        "opposite-day",
        tr("Opposite Day: get rid of your cards. If none fits, you draw until one does."),
    ),
}

_STAND_IN = ("stand-in", tr("“The star” is whatever fills the first blank."))


class Tip(NamedTuple):
    names: tuple[str, ...]  # of its lessons
    text: str


def _apt(view: st.View, offers_hint: bool) -> Iterator[tuple[str, str]]:
    """The most pressing first."""
    story, scoring, rules = view.story, view.scoring, view.rules
    can_fill = story.need.fillers and any(card.kind is st.Kind.FILLER for card in view.hand)
    if view.can_play:
        yield "play", tr("Tap a card, then where it goes.")
        yield _AIMS[scoring.variant]
    elif not view.why_no_beg():
        yield "beg", tr("None of your cards fits. Tap Beg to trade one for a new card.")
    if rules.face_down and can_fill:
        yield "face-down", tr("Fillers go face down. Nobody else sees yours until the show, so be bold.")
    if scoring.has_points and view.can_finish:
        yield (
            "finish",
            tr("One of your cards can finish the story. Whoever finishes it takes all its points!"),
        )
    if view.must_move:
        yield "moving", tr("Keep it moving: you passed last turn, so this time you must play if you can.")
    if view.has_applause:
        yield (
            "applause",
            tr(
                "Play for laughs: the table’s favourite card wins {points} points.", points=st.APPLAUSE_POINTS
            ),
        )
    if rules.short_stories and story.bridges:
        yield "short", tr("Short stories: a story takes at most {most} Bridges.", most=st.SHORT_STORY_BRIDGES)
    yield (
        "kinds",
        tr("A Stage opens a story, Bridges carry it on, and an End closes it. Lay them in any order."),
    )
    if story.star and any(card.mentions_star for card in view.hand):
        yield (
            "star",
            tr("A story’s first Filler is its star. Underlined words on a card name the star again."),
        )
    if scoring.earned_by is st.Unit.FILLER and can_fill:
        yield (
            "filler",
            tr("Fillers go in blanks. Each is worth a point to whoever lays the story’s last card."),
        )
    if scoring.has_points and story.segments and story.need.cards == 2:
        yield (
            "careful",
            tr("Careful: if you leave the story one card from done, the next player may take it."),
        )
    if not view.refusal(st.Buy()):
        yield "buy", tr("Short of the right card? Buy one with your points, and it is still your turn.")
    if story.segments and offers_hint:
        yield "hint", tr("Not sure what to do? Hint shows what an expert would play, and why.")


def _shows_stand_in(view: st.View) -> bool:
    if view.story.star:
        return any(card.mentions_star and card.kind is st.Kind.STAGE for card in view.hand)
    return any(card.mentions_star for card in (*view.hand, *[laid.card for laid in view.story.segments]))


def tip_for(model: TableModel, settings: Settings) -> Tip | None:
    if not settings.tips or model.tips_closed or not (table := model.table).acting or table.face_down:
        return None
    seen = settings.tips_seen
    lessons = next(
        ([lesson] for lesson in _apt(table.view, not table.first_try) if lesson[0] not in seen), []
    )
    # A card that says "the star" makes no sense until this is known, so it waits for no other lesson.
    if _STAND_IN[0] not in seen and _shows_stand_in(table.view):
        lessons.append(_STAND_IN)
    if not lessons:
        return None
    return Tip(tuple([name for name, _ in lessons]), " ".join([text for _, text in lessons]))
