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
from mindtable.mindwar.bots.networks.features import TIRESOME
from mindtable.mindwar.bots.networks.network import PREFERENCE, Weights
from mindtable.mindwar.bots.patience import PATIENCE
from training.calibration import calibrated
from training.learner import Learner, Settings
from training.model import fresh_weights, loaded_weights
from training.reading import Tutor
from training.sparring import LEARNER
from training.tables import Tables, kinds_of

TABLES = 512
REPORT_EVERY = 50
REPORTED = {
    "mind-war": ("6 past", "6 alone", "4 self", "6 self", "8 self"),
    "literature": ("54 strict past", "54 strict alone", "54 strict self", "6 any-time self"),
}
LAST_RATE = 3e-5
LESSONS = 5  # for the reader, in each round
READING_RATES = (3e-3, 1e-4)
AVERAGING = 0.05  # each round's part in the running mean of the weights, which is what is kept
SHIPPED = Path(networks.__file__).parent


class Course(NamedTuple):
    seed: int
    rounds: int
    house_worth: float
    stall_share: float
    manners: float
    """The preference for a tiresome wait, to start with. At -30 it never makes one."""

    def settings(self, done: float) -> Settings:
        """Steps grow smaller and steadier, play surer, and winning counts for more than Houses."""
        rate = float(np.interp(done, [0, 0.15, 1], [2e-3, 1.6e-3, LAST_RATE]))
        return Settings(
            rate=rate,
            entropy=float(np.interp(done, [0, 1], [0.02, 0.005])),
            house_worth=self.house_worth * float(np.interp(done, [0, 0.5], [1, 0.35])),
            stall_share=self.stall_share,
            batches=2 if done < 0.1 else 4,
            critic_rate=rate,
        )

    def further(self, number: int, rounds: int) -> Settings:
        """For weights that are trained already. They stay still until the new critic is of use."""
        rate = float(np.interp(number, [4, 16, max(rounds, 17)], [0, 4e-4, LAST_RATE]))
        return self.settings(1)._replace(
            rate=rate,
            entropy=float(np.interp(number, [0, rounds], [0.005, 0.002])),
            critic_rate=2e-3 if number < 16 else max(rate, 2e-4),
        )


COURSES = {
    "mind-war": Course(seed=1, rounds=1000, house_worth=0.06, stall_share=0.08, manners=-30),
    "literature": Course(seed=2, rounds=800, house_worth=0.1, stall_share=0.2, manners=0),
}


def train(preset: str, folder: Path, scale: float, start: Path | None, past: Path) -> None:
    course = COURSES[preset]
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(course.seed)
    weights = fresh_weights() | (loaded_weights(start / f"{preset}.npz") if start else {})
    weights["shortcut"][TIRESOME, PREFERENCE] = course.manners
    rival = loaded_weights(past / f"{preset}.npz")
    tables = Tables(kinds_of(preset), TABLES, course.seed, weights, rival)
    learner = Learner(weights, tables, PATIENCE[preset], course.seed)
    tutor, losses = Tutor(weights, tables.league.finished, course.seed), []
    mean = {name: weight.clone() for name, weight in learner.played_weights().items()}
    rounds = max(round(course.rounds * scale), 1)
    for number in range(1, rounds + 1):
        learner.learn(course.further(number, rounds) if start else course.settings(number / rounds))
        if tables.league.finished.added[0] >= 4 * TABLES:  # or it would learn them by heart
            rate = float(np.interp(number, [0, rounds], READING_RATES))
            losses += [tutor.teach(rate) for _ in range(LESSONS)]
        for name, weight in learner.played_weights().items():
            mean[name].lerp_(weight, AVERAGING)
        if number % REPORT_EVERY == 0 or number == rounds:
            _save(mean, folder / f"{preset}-{number}.npz")
            progress = f"{preset} {number}/{rounds}, {process_time() / 60:.0f} min"
            costs = ", ".join(f"{cost:.3f}" for cost in learner.stall_costs)
            notes = f"stalls cost {costs}; reading {sum(losses) / max(len(losses), 1):.4f}"
            print(f"{progress}: {tables.report(REPORTED[preset])}; {notes}", flush=True)
            losses.clear()
    self_play = [kind for kind in kinds_of(preset) if set(kind.styles) == {LEARNER}]
    tables = Tables(self_play, TABLES, course.seed + 100, mean)
    _save(calibrated(mean, tables), folder / f"{preset}.npz")


def _save(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, **{name: weight.numpy() for name, weight in weights.items()})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--preset", choices=COURSES, help="train only this one")
    parser.add_argument("--scale", type=float, default=1.0, help="train this many times as long")
    parser.add_argument("--out", type=Path, default=Path("weights"), help="a folder for them")
    parser.add_argument("--start", type=Path, help="go on from the weights in this folder")
    parser.add_argument("--past", type=Path, default=SHIPPED, help="the opponents' weights")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    presets = [options.preset] if options.preset else list(COURSES)
    with ProcessPoolExecutor(len(presets), multiprocessing.get_context("spawn")) as pool:
        for run in [
            pool.submit(train, preset, options.out, options.scale, options.start, options.past)
            for preset in presets
        ]:
            run.result()
    print(f"To play with them, copy the files without a number to {SHIPPED}")
