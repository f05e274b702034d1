"""Runs the baselines on the questions that bench_prediction.c writes, and scores them beside bwkb's answers."""

import json
import os
import sys
from collections import defaultdict

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

BINS = 10

# Each method has its settings to choose from, and all of them obey the labelling rule.
METHODS = {
    "rule, then most common": [DummyClassifier()],
    "logistic regression": [
        make_pipeline(StandardScaler(), LogisticRegression(C=c, tol=1e-2, max_iter=1000)) for c in (0.03, 0.3, 3)
    ],
    "random forest": [
        RandomForestClassifier(60, min_samples_leaf=leaf, max_features=share, random_state=0)
        for leaf in (1, 5)
        for share in ("sqrt", 0.3)
    ],
    "gradient boosting": [
        HistGradientBoostingClassifier(
            max_iter=20, learning_rate=rate, max_depth=depth, max_bins=32, min_samples_leaf=10, l2_regularization=1
        )
        for rate, depth in ((0.15, 2), (0.3, 2), (0.15, 4))
    ],
}


class Questions:
    """Those of one table at one time."""

    def __init__(self, rows):
        starts = sorted({name for row in rows for name in row["starts"]})
        rules = sorted({name for row in rows for name in row["rules"]})
        features = np.array(
            [
                [row["starts"].get(name, row["frame"] + 1) for name in starts]
                + [name in row["starts"] for name in starts]
                + [row["rules"].get(name, 0) for name in rules]
                + [len(row["starts"]), max(row["starts"].values(), default=0)]
                for row in rows
            ],
            dtype=float,
        )
        self.features = features[:, features.std(axis=0) > 0]
        self.names, self.labels = np.unique([row["label"] for row in rows], return_inverse=True)
        self.states = np.array([[row["rules"].get(name, 0) for name in self.names] for row in rows])
        self.folds = np.array([row["fold"] for row in rows])
        self.scored = np.array([row["draw"] == 0 for row in rows])
        self.ours = np.array([(row["answer"] == row["label"], row["chance"]) for row in rows if "answer" in row])

    def answers(self, model, folds):
        """Gives a row for each question of these folds: whether the model is right, and its stated chance."""
        chances = np.zeros(self.states.shape)
        for fold in folds:
            asked = (self.folds == fold) & self.scored
            model.fit(self.features[self.folds != fold], self.labels[self.folds != fold])
            chances[np.ix_(asked, model.classes_)] = model.predict_proba(self.features[asked])
        holds = self.states > 0
        allowed = np.where(holds.any(axis=1, keepdims=True), holds, self.states == 0)
        chances = (chances + 1e-6) * allowed + 1e-12
        chances /= chances.sum(axis=1, keepdims=True)
        answers = np.column_stack([chances.argmax(axis=1) == self.labels, chances.max(axis=1)])
        return answers[np.isin(self.folds, folds) & self.scored]


def tuned(settings, tables):
    return max(settings, key=lambda model: sum(table.answers(model, [0])[:, 0].mean() for table in tables))


def calibration_error(answers):
    bins = np.minimum(answers[:, 1] * BINS, BINS - 1).astype(int)
    return np.abs(np.bincount(bins, answers[:, 1] - answers[:, 0])).sum() / len(answers)


def goal(name, ours, baseline, wanted, met):
    line = {"name": name, "ours": round(ours, 3), "baseline": round(baseline, 3), "goal": wanted, "met": bool(met)}
    print(json.dumps(line), flush=True)


def score(cell, tuning, tables):
    results = {"bwkb": [table.ours for table in tables.values()]}
    for name, settings in METHODS.items():
        model = tuned(settings, tuning)
        results[name] = [table.answers(model, np.unique(table.folds)) for table in tables.values()]
    pooled = {name: np.concatenate(answers) for name, answers in results.items()}
    percent = {name: 100 * answers[:, 0].mean() for name, answers in pooled.items()}
    print(f"\n{cell:24}   all  error", *(f"{name:>12}" for name in tables), file=sys.stderr)
    for name, answers in results.items():
        each = (f"{100 * table[:, 0].mean():12.1f}" for table in answers)
        print(f"{name:24} {percent[name]:5.1f}  {calibration_error(pooled[name]):.3f}", *each, file=sys.stderr)
    best = max(METHODS, key=percent.get)
    lead = 100 * (pooled["bwkb"][:, 0] - pooled[best][:, 0])
    margin = 2 * lead.std() / len(lead) ** 0.5
    print(f"bwkb leads {best} by {lead.mean():+.1f} +- {margin:.1f} on {len(lead)} games", file=sys.stderr)
    goal(f"opening named at {cell} (%)", percent["bwkb"], percent[best], f">= {best}", lead.mean() >= 0)
    error = calibration_error(pooled["bwkb"])
    goal(f"calibration error at {cell}", error, calibration_error(pooled[best]), "< 0.05", error < 0.05)


def main():
    cells = defaultdict(lambda: defaultdict(list))
    for row in map(json.loads, sys.stdin):
        cells[row["cell"]][row["table"]].append(row)
    for cell, tables in cells.items():
        tuning = [Questions(rows) for rows in tables.values() if rows[0]["tuning"]]
        score(cell, tuning, {name: Questions(rows) for name, rows in tables.items() if not rows[0]["tuning"]})


main()
