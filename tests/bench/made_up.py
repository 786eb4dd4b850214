"""Check a genre, and print its stories in a row as one device would play them.

PYTHONPATH=core:tests .venv/bin/python -m bench.made_up GENRE [--stories N] [--heroes N] [--luck N] [--random]
"""

import argparse
import sys
from statistics import mean

from adventure_players import at_random
from made_up_players import deals, played, reading, share_repeated, steps
from storytable.u import adventures as adv
from storytable.u.adventures.making_up.checking import check_genre


def show(run, offered, taken):
    page = run.page
    if len(run.pages) == 1 or run.pages[-2].place != page.place:
        print(f"## {page.place}")
    if page.roll:
        print(f"({adv.roll_sentence(run, page.roll)})")
    for block in page.blocks:
        if block.shown is not adv.Shown.SECRET:
            print("CLUE: " * (block.shown is adv.Shown.CLUE) + adv.block_sentence(run, block))
    if taken and taken.question:
        print(f"  ? {' / '.join(taken.question.suggestions)} -> {taken.answer}")
    for choice in offered:
        print(f"  {'>' if choice.text == taken.text else '-'} {choice.text}")
    print()


def figures(genre, count):
    stories = [adv.make_up(seed, genre) for seed in range(count)]
    print(
        "| Play | Heroes | Good ending | Clues | Clock ran out | All out | Pages | Words |\n"
        + "|---" * 8
        + "|"
    )
    for name, player in ("Random", at_random), ("Careful", reading):
        for size in 1, 2, 5:
            runs = [played(story, size, player, seed) for seed, story in enumerate(stories)]
            print(
                f"| {name} | {size} | {mean(run.ended_well for run in runs):.0%}"
                f" | {mean(len(run.known) for run in runs):.1f}"
                f" | {mean(run.state.clock_struck for run in runs):.0%}"
                f" | {mean(not run.standing for run in runs):.0%} | {mean(run.steps for run in runs):.0f}"
                f" | {mean(len(str(adv.tale(run)).split()) for run in runs):.0f} |"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("genre")
    parser.add_argument("--stories", type=int, default=5, help="how many to print")
    parser.add_argument("--heroes", type=int, default=1)
    parser.add_argument("--luck", type=int, default=0, help="another number is another device")
    parser.add_argument("--random", action="store_true", help="play carelessly, to read the failures")
    parser.add_argument(
        "--runs", type=int, default=0, help="measure this many stories under each kind of play"
    )
    options = parser.parse_args()
    problems = check_genre(options.genre)
    print("\n".join(problems) or "Nothing to mend.")
    runs = []
    for deal in () if problems else deals(options.genre, options.stories, options.luck):
        story = adv.make_up(*deal)
        print(f"\n# {story.title} ({deal.code})\n")
        for run, offered, taken in steps(
            story, options.heroes, at_random if options.random else reading, deal.seed
        ):
            show(run, offered, taken)
        runs.append(run)
        print(f"THE END: {run.ending}. Lines met in the four stories before: {share_repeated(runs[-5:]):.0%}")
    if options.runs and not problems:
        figures(options.genre, options.runs)
    sys.exit(bool(problems))


if __name__ == "__main__":
    main()
