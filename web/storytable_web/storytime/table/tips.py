"""Short lessons, each shown once, on the first turn where it matters."""

from collections.abc import Iterator

from storytable import storytime as st
from storytable.storytime.rules import can_finish, can_play, must_move, why_no_beg, why_no_buy
from storytable_web.kit.settings import Settings
from storytable_web.storytime.table.model import Model


def _apt(game: st.Game) -> Iterator[tuple[str, str]]:
    """The most pressing first."""
    rules, need = game.rules, game.story.need
    scored = not rules.opposite_day
    if rules.opposite_day:
        yield "opposite-day", "Opposite Day: get rid of your cards. If none fits, you draw until one does."
    elif rules.revenge:
        yield "revenge", "Revenge: finish a story to score its Segments. Its Fillers cost the next player."
    elif can_play(game):
        yield "play", "Tap a card, then where it goes. Lay a story’s last card to win a point per blank."
    if not can_play(game) and not why_no_beg(game):
        yield "beg", "None of your cards fits. Tap Beg to trade one for a new card."
    if scored and can_finish(game):
        yield "finish", "One of your cards can finish the story. Whoever finishes it takes all its points!"
    if must_move(game):
        yield "moving", "Keep it moving: you passed last turn, so this time you must play if you can."
    yield "kinds", "A Stage opens a story, Bridges carry it on, and an End closes it. Lay them in any order."
    if (
        scored
        and not rules.revenge
        and need.fillers
        and any(card.kind is st.Kind.FILLER for card in game.hand)
    ):
        yield "filler", "Fillers go in blanks. Each is worth a point to whoever lays the story’s last card."
    if scored and game.story.segments and need.cards == 2:
        yield "careful", "Careful: if you leave the story one card from done, the next player may take it."
    if not why_no_buy(game):
        yield "buy", "Short of the right card? Buy one with your points, and it is still your turn."
    if game.story.segments:
        yield "hint", "Not sure what to do? Hint shows what an expert would play, and why."


def tip_for(model: Model, settings: Settings) -> tuple[str, str] | None:
    """A tip's name and its text."""
    if not settings.tips or model.tip_closed or not model.acting or model.face_up != model.hand:
        return None
    return next((tip for tip in _apt(model.game) if tip[0] not in settings.tips_seen), None)
