"""Two ways to play. Each sees what the screen shows, and neither the dice nor the scenes ahead."""

from random import Random

from storytable.u import adventures as adv


def at_random(run, offered, random):
    """Any choice, tried by any hero."""
    choice = random.choice(offered)
    return adv.tried_by(run, choice, random.choice(choice.heroes)) if choice.attempts else choice


def carefully(run, offered, random):
    """Uses what it has learned, looks about while there is time, and lets the best hero take the best odds.

    It cannot read, so it guesses between choices that differ only in their words.
    """
    clock = run.adventure.setting.clock
    taken = {page.choice for page in run.pages}

    def appeal(choice):
        worth = 0.75 if choice.odds is None else float(choice.odds)
        if choice.clue:
            worth += 2
        if choice.ticks > 0:
            worth += 0.3 if run.state.clock + choice.ticks <= clock.length / 2 else -1
        if choice.text in taken:
            worth -= 1
        return worth + random.random() / 20

    return max(offered, key=appeal)


def play(adventure, size, player, seed, most_steps=1000):
    """A whole run, by that many of the ready-made heroes, picked at random."""
    random = Random(seed)
    run = adv.start(adventure, random.sample(adventure.heroes, size), seed)
    while not run.over and run.steps < most_steps:
        run = adv.choose(run, player(run, adv.choices(run), random))
    return run
