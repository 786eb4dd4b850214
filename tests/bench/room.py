"""The room that a year of play takes: 365 daily deals and 200 Quick plays, each to its end. No browser."""

from collections import Counter

from screens.driver import App
from storytable import storytime as st
from storytable_web.kit.runtime.effects import Save
from storytable_web.kit.runtime.messages import Message
from storytable_web.kit.runtime.screen import Step
from storytable_web.storytime import routes
from storytable_web.storytime.solo.games import recorded
from storytable_web.storytime.storage import GAMES
from storytable_web.storytime.storybook.add_story import keep

DAYS, QUICK_PLAYS, MUST = 365, 200, 2_000_000


def play_out(table, world):
    """What the table saves in a whole game, without drawing every turn. Both seats play at normal level."""
    game = table.game
    while not game.over:
        game = st.apply(game, st.choose_move(st.view(game, game.current), st.Level.NORMAL, game.turn))
    saved = table.saved._replace(game=game, told=len(game.finished))
    stories = [keep(table.id, game, at, world) for at in range(saved.told)]
    return Step(table, Save(GAMES, table.id, saved), recorded(table.id, saved, world), *stories)


def main():
    app = App()
    app.render, app.perform = lambda *_: None, lambda effect: hasattr(effect, "route") and app.go(*effect)
    for day in range(DAYS):
        quick = (day + 1) * QUICK_PLAYS // DAYS - day * QUICK_PLAYS // DAYS
        for route in [routes.DAILY, *[routes.QUICK] * quick]:
            app.go(route)
            app.loop.send(Message(play_out, ()))
        app.clock += 86_400_000
        app.go("/")
    kinds = [(name.split(":")[1], len(name + text)) for name, text in app.storage.values.items()]
    print("| Kind | Saves | KB |\n|---|---|---|")
    for kind, count in Counter(kind for kind, _ in kinds).most_common():
        print(f"| {kind} | {count:,} | {sum(size for each, size in kinds if each == kind) / 1000:,.0f} |")
    met = app.storage.used <= MUST and not app.loop.store.full
    verdict = "met" if met else "MISSED"
    print(f"\nA year takes {app.storage.used / 1e6:.2f} MB, and must take 2 at most: {verdict}")
    return int(not met)


if __name__ == "__main__":
    raise SystemExit(main())
