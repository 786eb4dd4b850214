"""Player Points for an adventure, by the printed rules."""

from collections.abc import Iterable

from storytable.u.adventures.playing import need_run
from storytable.u.adventures.run import Run
from storytable.u.limits import Refused


def points(run: Run, heroes: Iterable[int]) -> dict[str, int]:
    """What one player has earned with these heroes, by reason. However many they ran, they are paid once.

    The bonus is the Referee's to give, so it comes only from the author's @bonus lines.
    """
    party = range(len(need_run(run).heroes))
    played = list(heroes) if isinstance(heroes, Iterable) else []
    if not played or not all(type(at) is int and at in party for at in played):
        raise Refused("Name the player’s heroes by their places in the party, counting from 0.")
    if not run.over:
        raise Refused("Player Points are paid when the adventure ends.")
    earned = {
        "Took part": 1,
        "Reached the end": int(any(at in run.standing for at in played)),
        "Bonus": max([run.state.bonuses[at] for at in played]),
    }
    return {reason: amount for reason, amount in earned.items() if amount}
