"""One device's made-up stories in a row, and players for them."""

from random import Random

from adventure_players import carefully
from storytable.u import adventures as adv
from storytable.u.adventures.making_up.writing import RIGHT


def deals(genre, count, luck):
    latest = {}
    for _ in range(count):
        deal = adv.next_deal(latest, luck, genre)
        latest[deal.genre] = deal.seed
        yield deal


def reading(run, offered, random):
    """Sends the best hero by the best suggested way. Stands for a reader: two clues show it the truth."""
    right = [each for each in offered if each.target == RIGHT]
    if right and len(run.known) >= 2:
        return right[0]
    ways = [each for each in offered if not each.is_open]
    return carefully(run, [_by_best_hero(run, each) if each.check else each for each in ways], random)


def _by_best_hero(run, choice):
    return max([adv.tried_by(run, choice, hero) for hero in choice.heroes], key=lambda each: each.chances)


def steps(adventure, size, player, seed):
    """Each run in turn, with its choices and the one taken. Questions get one of their suggestions."""
    random = Random(seed)
    run = adv.start(adventure, random.sample(adventure.heroes, size), seed)
    while offered := adv.choices(run):
        assert run.steps < 100, "The story does not end."
        choice = player(run, offered, random)
        if choice.question:
            choice = adv.answering(choice, random.choice(choice.question.suggestions))
        yield run, offered, choice
        run = adv.choose(run, choice)
    yield run, [], None


def played(adventure, size, player, seed):
    return list(steps(adventure, size, player, seed))[-1][0]


def share_repeated(runs):
    """Of the last run's lines, the share that an earlier one showed. Heroes' names make no line new."""

    def lines(run):
        texts = [
            block.text for page in run.pages for block in page.blocks if block.shown is not adv.Shown.SECRET
        ]
        for hero in run.heroes:
            texts = [text.replace(hero.name, "") for text in texts]
        return [text for text in texts if text]

    before = {line for run in runs[:-1] for line in lines(run)}
    return sum(line in before for line in lines(runs[-1])) / len(lines(runs[-1]))
