#!/usr/bin/python3
"""Fits the weights with which kb/forecast/army_model.c estimates the enemy's army.

    army_samples | scripts/fit_army.py > rules/priors/army.yaml

With --folds N it prints N tables, divided by "---". Table K leaves out both sides of each game
whose number gives the remainder K when it is divided by N.
"""

import argparse
import json
import sys
from dataclasses import dataclass
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

RACES = ["Zerg", "Terran", "Protoss"]  # in the order of their ids
BEND = 3
LATE_FROM = 8
SAMPLES_A_MINUTE = 2
STEPS_AHEAD = [1, 3, 8, 18]
# How strongly the weights are pulled towards 0, and each race's towards those of all races.
PULL, RACE_PULL, TYPE_PULL = 0.015, 0.1, 0.002
# Errors in new games are larger than in those that were fitted, so each tail is less than 5%.
TAIL = 0.035
# Most types have no hidden unit, so counts are off by less if the likely types get more than their
# mean share.
SHARPENING = 1.5


@dataclass
class Count:
    """The truth, the units remembered and the units seen to die, by sample."""

    truth: Array
    remembered: Array
    lost: Array


@dataclass
class Samples:
    """Each array has a row for each sample. Those about types have a column for each type."""

    input_names: list[str]
    type_input_names: list[str]
    type_names: list[str]
    game: Array
    minutes: Array
    self_race: Array
    enemy_race: Array
    inputs: Array
    workers: Count
    types: Count
    supply: Array
    can_be_hidden: Array
    type_inputs: Array


def read_samples(file: TextIO) -> Samples:
    rows = [json.loads(line) for line in file]
    types = {name: facts for row in rows for name, facts in row["types"].items()}
    names = sorted(types)
    input_names = list(types[names[0]]["inputs"])
    absent = dict.fromkeys(types[names[0]], 0) | {"inputs": dict.fromkeys(input_names, 0)}
    by_type = [[row["types"].get(name, absent) for name in names] for row in rows]
    counts = ["truth", "remembered", "lost"]
    return Samples(
        input_names=list(rows[0]["inputs"]),
        type_input_names=input_names,
        type_names=names,
        game=np.array([row["game"] for row in rows]),
        minutes=np.array([row["minutes"] for row in rows]),
        self_race=np.array([RACES.index(row["self"]) for row in rows]),
        enemy_race=np.array([RACES.index(row["enemy"]) for row in rows]),
        inputs=np.array([list(row["inputs"].values()) for row in rows]),
        workers=Count(*(np.array([row["workers"][key] for row in rows]) for key in counts)),
        types=Count(*(np.array([[t[key] for t in row] for row in by_type]) for key in counts)),
        supply=np.array([types[name]["supply"] for name in names]),
        can_be_hidden=np.array([[t["can_be_hidden"] for t in row] for row in by_type], bool),
        type_inputs=np.array([[list(t["inputs"].values()) for t in row] for row in by_type]),
    )


def predict(weights: Array, inputs: Array, race: Array) -> Array:
    """`weights` has a row for each race, which starts with the constant."""
    total = weights[race, 0] + (weights[race, 1:] * inputs).sum(1)
    return np.asarray(BEND * np.logaddexp(0, total / BEND))


def fit_output(inputs: Array, race: Array, truth: Array) -> Array:
    """Finds the weights with the least absolute error, by reweighted least squares."""
    mean, spread = inputs.mean(0), np.maximum(inputs.std(0), 1e-3)
    shared = np.c_[np.ones(len(inputs)), (inputs - mean) / spread]
    columns = np.hstack([shared] + [shared * (race == r)[:, None] for r in range(len(RACES))])
    pull: Array = np.repeat([PULL] + [RACE_PULL] * len(RACES), shared.shape[1]) * float(len(truth))
    pull[:: shared.shape[1]] /= 10
    pull[0] = 0
    weights = np.zeros(len(pull))
    for _ in range(12):
        total = columns @ weights / BEND
        error = truth - BEND * np.logaddexp(0, total)
        slopes = columns / (1 + np.exp(-total))[:, None]
        weighted = slopes.T / np.maximum(abs(error), 1)
        step = np.linalg.solve(weighted @ slopes + np.diag(pull), weighted @ error - pull * weights)
        weights += 0.8 * step
    by_race = weights.reshape(-1, shared.shape[1])
    by_race = by_race[0] + by_race[1:]
    by_race[:, 1:] /= spread
    by_race[:, 0] -= by_race[:, 1:] @ mean
    return by_race


def fit_shares(samples: Samples, rows: Array) -> tuple[Array, Array, Array]:
    """Gives the weights of the types' inputs, each type's own, and the shares that they predict."""
    allowed, inputs = samples.can_be_hidden[rows], samples.type_inputs[rows]
    hidden = np.maximum(samples.types.truth - samples.types.remembered, 0)[rows]
    hidden = hidden * samples.supply * allowed
    # A large army should not outweigh many small ones.
    hidden /= np.sqrt(np.maximum(hidden.sum(1, keepdims=True), 1))
    time = np.log1p(samples.minutes[rows])
    against = np.eye(len(RACES))[samples.self_race[rows]]
    situation = np.c_[np.ones(len(rows)), time - 2, against]
    shared = np.zeros(inputs.shape[2])
    own = np.zeros((len(samples.type_names), situation.shape[1]))
    shared_speed, own_speed = np.zeros_like(shared), np.zeros_like(own)
    for _ in range(300):
        shares = np.exp(inputs @ shared + situation @ own.T) * allowed
        shares /= np.maximum(shares.sum(1, keepdims=True), 1e-300)
        error = (hidden - shares * hidden.sum(1, keepdims=True)) / hidden.sum()
        shared_speed = 0.9 * shared_speed + np.tensordot(error, inputs) - TYPE_PULL * shared
        own_speed = 0.9 * own_speed + error.T @ situation - TYPE_PULL * own
        shared += 0.5 * shared_speed
        own += 2 * own_speed
    shares **= SHARPENING
    shares /= np.maximum(shares.sum(1, keepdims=True), 1e-300)
    own[:, 0] -= 2 * own[:, 1]
    return SHARPENING * shared, SHARPENING * own, shares


def fit_interval(now: Array, growth: Array, truth: Array) -> list[Array]:
    """Fits the quantiles TAIL and 1 - TAIL of the truth, given the estimate."""
    terms = np.c_[np.ones(len(now)), now, np.sqrt(now), growth, np.sqrt(growth)]
    ends = []
    for quantile in (TAIL, 1 - TAIL):
        weights = np.array([0.0, 1, 0, 1, 0])
        for _ in range(40):
            error = truth - terms @ weights
            tilt = np.where(error > 0, quantile, 1 - quantile)
            weighted = terms.T * tilt / np.maximum(abs(error), 0.05)
            weights = np.linalg.solve(weighted @ terms, weighted @ truth)
        ends.append(weights)
    return ends


@dataclass
class Pairs:
    """Samples, each with a later one of the same side."""

    now: Array
    later: Array
    minutes: Array
    inputs: Array
    race: Array


def pair_samples(samples: Samples, rows: Array) -> Pairs:
    now = np.tile(rows, len(STEPS_AHEAD))
    steps = np.repeat(STEPS_AHEAD, len(rows))
    later = np.minimum(now + steps, len(samples.game) - 1)
    same_side = samples.minutes[later] - samples.minutes[now] == steps / SAMPLES_A_MINUTE
    now, later, minutes = now[same_side], later[same_side], steps[same_side] / SAMPLES_A_MINUTE
    inputs = samples.inputs[now]
    inputs[:, samples.input_names.index("minutes_ahead")] = np.sqrt(minutes)
    halfway = np.minimum(samples.minutes[now] + minutes / 2, LATE_FROM)
    inputs[:, samples.input_names.index("halfway_minutes")] = np.sqrt(halfway)
    return Pairs(now, later, minutes, inputs, samples.enemy_race[now])


def without_losses(count: Count, pairs: Pairs) -> Array:
    """What they would have had at the later sample if nothing had died in between."""
    return np.asarray(count.truth[pairs.later] + count.lost[pairs.later] - count.lost[pairs.now])


def fit_amount(samples: Samples, rows: Array, now: Array, gain: Array) -> list[Array]:
    """Fits an amount and its growth in a minute. `now` is by sample, and `gain` by pair."""
    pairs = pair_samples(samples, rows)
    return [
        fit_output(samples.inputs[rows], samples.enemy_race[rows], now[rows]),
        fit_output(pairs.inputs, pairs.race, gain / pairs.minutes),
    ]


def estimates(samples: Samples, rows: Array, weights: list[Array]) -> tuple[Array, Array]:
    """The amount and its growth: first for each of `rows`, and then for each pair."""
    pairs = pair_samples(samples, rows)
    now = predict(weights[0], samples.inputs, samples.enemy_race)
    growth = predict(weights[1], pairs.inputs, pairs.race) * pairs.minutes
    return np.r_[now[rows], now[pairs.now]], np.r_[np.zeros(len(rows)), growth]


def numbers(values: Array) -> str:
    return "[" + ", ".join(f"{round(float(value), 3) + 0.0:g}" for value in values) + "]"


def fit_table(samples: Samples, rows: Array) -> list[str]:
    pairs = pair_samples(samples, rows)
    types, workers = samples.types, samples.workers
    later_types, later_workers = without_losses(types, pairs), without_losses(workers, pairs)
    hidden = types.truth - types.remembered
    gain = (later_types - types.truth[pairs.now]) @ samples.supply
    army = fit_amount(samples, rows, hidden @ samples.supply, gain)
    economy = fit_amount(samples, rows, workers.truth, later_workers - workers.truth[pairs.now])
    shared, own, shares = fit_shares(samples, rows)

    now, growth = estimates(samples, rows, army)
    hidden = np.r_[hidden[rows], later_types - types.remembered[pairs.now]]
    each = np.r_[shares, shares[np.searchsorted(rows, pairs.now)]] / samples.supply
    likely = each * (now + growth)[:, None] > 0.05
    intervals = {
        "supply": fit_interval(now, growth, hidden @ samples.supply),
        "worker": fit_interval(
            *estimates(samples, rows, economy), np.r_[workers.truth[rows], later_workers]
        ),
        "type": fit_interval(
            (each * now[:, None])[likely], (each * growth[:, None])[likely], hidden[likely]
        ),
    }

    games = len(set(samples.game[rows]))
    lines = [f"# Made by scripts/fit_army.py from {games} real games. docs/army.md explains it."]
    for race, name in enumerate(RACES):
        lines += ["", f"{name}: # hidden supply, its growth, workers, their growth"]
        for i, key in enumerate(["constant", *samples.input_names]):
            lines.append(f"  {key}: {numbers(np.array([w[race, i] for w in army + economy]))}")
    lines += ["", "type_inputs:"]
    lines += [f"  {key}: {shared[i]:.3f}" for i, key in enumerate(samples.type_input_names)]
    lines += ["", "types: # a constant, the time, and against " + ", ".join(RACES)]
    lines += [f"  {key}: {numbers(own[i])}" for i, key in enumerate(samples.type_names)]
    lines += ["", "# Weights of 1, the estimate for now, its root, the growth and its root."]
    for name, (low, high) in intervals.items():
        lines += [f"{name}_interval:", f"  low: {numbers(low)}", f"  high: {numbers(high)}"]
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folds", type=int, help="print this many tables, each without some games")
    folds = parser.parse_args().folds
    samples = read_samples(sys.stdin)
    chosen = [samples.game % folds != k for k in range(folds)] if folds else [samples.game >= 0]
    print("\n---\n".join("\n".join(fit_table(samples, np.flatnonzero(rows))) for rows in chosen))


if __name__ == "__main__":
    main()
