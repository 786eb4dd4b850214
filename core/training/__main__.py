"""`python3 build.py train`: trains the expert's network, and writes its weights."""

import argparse
from pathlib import Path

from storytable.storytime.bots import network
from training.parity import check
from training.pars import write_pars
from training.self_play import STAGES, train

WEIGHTS = Path(network.__file__).with_name("weights.json")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 build.py train", description="Train the expert.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights from the first stage, to run only the second")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--check", action="store_true", help="only compare training's games with the rules")
    parser.add_argument("--pars", action="store_true", help="only find the daily deals and their pars")
    args = parser.parse_args()
    if args.check:
        print(f"Training agrees with the rules over {check(300):,} moves.")
    elif args.pars:
        write_pars()
    else:
        if not args.start:
            train(args.seed, STAGES[0], None, args.out)
        train(args.seed + 1, STAGES[1], args.start or args.out, args.out)


if __name__ == "__main__":
    main()
