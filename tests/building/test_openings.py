"""The screens that are drawn ahead are the ones that Python goes on to draw."""

import pytest

from screens.driver import App
from screens.playing import game_in
from sitebuild import openings
from storytable_web.storytime.routes import FIRST_DEALS
from storytable_web.storytime.solo.storage import PROGRESS, Progress


@pytest.mark.parametrize("embedded", [False, True])
@pytest.mark.parametrize("opening", openings.OPENINGS, ids=lambda opening: opening.variants[0])
def test_every_answered_tap_leads_where_python_goes(opening, embedded):
    file = openings.drawn(opening, opening.variants[-1])
    pages, app, page = (
        file["framed" if embedded else "pages"],
        App(opening.variants[-1], embedded=embedded),
        0,
    )
    assert app.html == pages[0] and (len(pages) > 1 or not opening.answered)
    saved = dict(app.storage.values)
    for _ in range(40 if opening.answered else 0):
        message, (page, _) = app.chance.choice(list(file["taps"][page].items()))
        app.send(message)
        assert app.html == pages[page]
    assert app.storage.values == saved


def test_first_deals_differ_and_each_has_a_card_to_play():
    games = [game_in(App(route)) for route in FIRST_DEALS]
    assert len({game.hand for game in games}) == len(games) >= 30
    assert all(any(card.kind != "filler" for card in game.hand) for game in games)


def test_a_first_deal_is_the_same_even_if_another_tab_has_played_meanwhile():
    app = App()
    app.stock(PROGRESS, "device", Progress(3, 6))
    app.go(FIRST_DEALS[0])
    assert app.html == App(FIRST_DEALS[0]).html and app.saved(PROGRESS, "device").beaten == 3
