"""Trains the weights from nothing: `python -m tools.train`. See docs/opponents.md."""

import argparse
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from cascadia.bots.network import WEIGHTS_FILE, Network
from tools.train import twin
from tools.train.schedule import COOLING_ROUNDS, GAMES_PER_ROUND, Run

SEED, ROUNDS = 1, 200
ROUNDS_PER_CHECKPOINT = 5


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {GAMES_PER_ROUND} games")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--checkpoint", type=Path, help="saved to often, and resumed if it exists")
    args = parser.parse_args()
    if args.seed < 0 or args.rounds < 1 or args.jobs < 1:
        parser.error("the seed cannot be negative, and rounds and jobs start at 1")

    last_checkpoint = args.rounds - COOLING_ROUNDS
    run = Run(args.seed)
    if args.checkpoint and args.checkpoint.exists():
        run = pickle.loads(args.checkpoint.read_bytes())
        if run.seed != args.seed or run.done > last_checkpoint:
            parser.error("the checkpoint has another seed, or is too far on for so few rounds")
    print(f"The twin agrees with the engine on {twin.check(Network(run.model.export()))} positions")

    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        progress = tqdm(run.rounds(args.rounds, pool), initial=run.done, total=args.rounds)
        for mean in progress:
            progress.set_postfix_str(f"benchmark while exploring: {mean:.2f}")
            if (
                args.checkpoint
                and run.done <= last_checkpoint
                and not run.done % ROUNDS_PER_CHECKPOINT
            ):
                unfinished = args.checkpoint.with_name(f"{args.checkpoint.name}.new")
                unfinished.write_bytes(pickle.dumps(run))
                unfinished.replace(args.checkpoint)
    print(f"Wrote {args.out.write_bytes(run.model.export()):,} bytes to {args.out}")


if __name__ == "__main__":
    main()
