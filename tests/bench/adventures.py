"""How often each ending comes, under random and under careful play.

PYTHONPATH=core:tests .venv/bin/python -m bench.adventures [KEY or FILE ...] [--runs N] [--prove] [--tale N]
"""

import argparse
from collections import Counter
from pathlib import Path
from statistics import mean

from adventure_players import at_random, carefully, play
from adventure_proofs import endless_loop, out_of_reach
from storytable.u import adventures as adv

SIZES = (1, 2, 3, 5)


def report(adventure, count):
    columns = {
        f"{name}, {size}": [play(adventure, size, player, seed) for seed in range(count)]
        for name, player in (("Random", at_random), ("Careful", carefully))
        for size in SIZES
    }

    def row(label, measure):
        print(f"| {label} | " + " | ".join(measure(runs) for runs in columns.values()) + " |")

    print(f"\n{adventure.title}: {count} runs in each column, by play and number of heroes\n")
    print("| Ending | " + " | ".join(columns) + " |\n|---|" + "---|" * len(columns))
    for title, good in adventure.endings:
        label = f"{title} (good)" if good else title
        row(label, lambda runs, title=title: f"{Counter(run.ending for run in runs)[title] / count:.0%}")
    row("**Any good ending**", lambda runs: f"{mean(run.ended_well for run in runs):.0%}")
    row("Pages", lambda runs: f"{mean(run.steps for run in runs):.0f}")
    row("Checks", lambda runs: f"{mean(sum(bool(page.roll) for page in run.pages) for run in runs):.1f}")
    row("Words", lambda runs: f"{mean(len(str(adv.tale(run)).split()) for run in runs):.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("stories", nargs="*", metavar="KEY or FILE")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--prove", action="store_true", help="look for endless loops and scenes out of reach")
    parser.add_argument("--tale", type=int, metavar="N", help="print one random run by N heroes instead")
    parser.add_argument("--seed", type=int, default=0, help="of that run")
    options = parser.parse_args()
    for name in options.stories or adv.builtin():
        adventure = adv.builtin().get(name) or adv.load(Path(name).read_bytes())
        if options.tale:
            print(adv.tale(play(adventure, options.tale, at_random, options.seed)))
            continue
        if options.prove:
            print("Endless loop:", endless_loop(adventure) or "none")
            print("Out of reach:", out_of_reach(adventure) or "nothing")
        if options.runs:
            report(adventure, options.runs)


if __name__ == "__main__":
    main()
