"""Makes the weights of `master` again: `python -m training`. See README.md."""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np
import torch

from mindtable.mindwar.bots import networks
from mindtable.mindwar.bots.networks.network import Weights
from training.calibration import calibrated
from training.learner import Learner, Settings
from training.model import fresh_weights
from training.sparring import LEARNER
from training.tables import Tables, kinds_of

TABLES = 512
REPORT_EVERY = 100
REPORTED = [f"{players} {company}" for company in ("steady", "self") for players in (4, 6, 8)]


class Course(NamedTuple):
    seed: int
    rounds: int
    house_worth: float
    stall_share: float

    def settings(self, done: float) -> Settings:
        """Steps grow smaller and steadier, play surer, and winning counts for more than Houses."""
        return Settings(
            rate=float(np.interp(done, [0, 0.15, 1], [2e-3, 1.6e-3, 3e-5])),
            entropy=float(np.interp(done, [0, 1], [0.02, 0.005])),
            house_worth=self.house_worth * float(np.interp(done, [0, 0.5], [1, 0.35])),
            stall_share=self.stall_share,
            batches=2 if done < 0.1 else 4,
        )


COURSES = {
    "mind-war": Course(seed=1, rounds=1200, house_worth=0.06, stall_share=0.22),
    "literature": Course(seed=2, rounds=1000, house_worth=0.1, stall_share=0.15),
}


def train(preset: str, folder: Path, scale: float) -> None:
    course = COURSES[preset]
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(course.seed)
    tables = Tables(kinds_of(preset), TABLES, course.seed)
    learner = Learner(fresh_weights(), tables, course.seed)
    rounds = max(round(course.rounds * scale), 1)
    for number in range(1, rounds + 1):
        learner.learn(course.settings(number / rounds))
        if number % REPORT_EVERY == 0 or number == rounds:
            _save(learner.played_weights(), folder / f"{preset}-{number}.npz")
            progress = f"{preset} {number}/{rounds}, {process_time() / 60:.0f} min"
            costs = ", ".join(f"{cost:.3f}" for cost in learner.stall_costs)
            print(f"{progress}: {tables.report(REPORTED)}; stalls cost {costs}", flush=True)
    self_play = [kind for kind in kinds_of(preset) if set(kind.styles) == {LEARNER}]
    weights = calibrated(learner.played_weights(), Tables(self_play, TABLES, course.seed + 100))
    _save(weights, folder / f"{preset}.npz")


def _save(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, **{name: weight.numpy() for name, weight in weights.items()})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--preset", choices=COURSES, help="train only this one")
    parser.add_argument("--scale", type=float, default=1.0, help="train this many times as long")
    parser.add_argument("--out", type=Path, default=Path("weights"), help="a folder for them")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    presets = [options.preset] if options.preset else list(COURSES)
    with ProcessPoolExecutor(len(presets), multiprocessing.get_context("spawn")) as pool:
        for run in [pool.submit(train, preset, options.out, options.scale) for preset in presets]:
            run.result()
    print(f"To play with them, copy the files without a number to {Path(networks.__file__).parent}")
