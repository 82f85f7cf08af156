"""Scores predictions against the model-labelled examples, and calibrates them."""

import itertools
from dataclasses import dataclass

import torch
from torch.nn import functional

from dataset import NO_LABEL
from objective import AGREEMENT, OPINION


@dataclass(frozen=True)
class Calibration:
    """Temperatures divide the logits. A link's label is the largest of its logits plus `class_offsets`."""

    agreement_temperature: float
    opinion_temperature: float
    class_offsets: tuple[float, float, float]


def compute_macro_f1(expected: torch.Tensor, predicted: torch.Tensor) -> float:
    scores = [
        2
        * ((expected == label) & (predicted == label)).sum()
        / ((expected == label).sum() + (predicted == label).sum())
        for label in expected.unique()
    ]
    return 100 * torch.stack(scores).mean().item()


def score_logits(logits: torch.Tensor, labels: torch.Tensor) -> dict[str, float]:
    """Returns the macro-F1 of agreement and of opinion, over the examples that have each label."""
    pairs, comments = labels[:, 0] != NO_LABEL, labels[:, 2] != NO_LABEL
    return {
        "agreement": round(compute_macro_f1(labels[pairs, 0], logits[pairs, AGREEMENT].argmax(1)), 1),
        "opinion": round(compute_macro_f1(labels[comments, 2], (logits[comments, OPINION] > 0).long()), 1),
    }


def fit_calibration(logits: torch.Tensor, labels: torch.Tensor) -> Calibration:
    """Picks the temperatures of least log loss and the offsets of best macro-F1, from out-of-fold `logits`."""
    pairs, comments = labels[:, 0] != NO_LABEL, labels[:, 2] != NO_LABEL
    agreement, opinion = logits[pairs, AGREEMENT], logits[comments, OPINION]
    temperatures = [step / 20 for step in range(8, 50)]
    agreement_temperature = min(
        temperatures, key=lambda value: functional.cross_entropy(agreement / value, labels[pairs, 0]).item()
    )
    opinion_temperature = min(
        temperatures,
        key=lambda value: functional.binary_cross_entropy_with_logits(
            opinion / value, labels[comments, 2].float()
        ).item(),
    )
    steps = [step / 10 for step in range(-8, 9)]
    class_offsets = max(
        ((agree, 0.0, disagree) for agree, disagree in itertools.product(steps, steps)),
        key=lambda offsets: compute_macro_f1(
            labels[pairs, 0], (agreement / agreement_temperature + agreement.new_tensor(offsets)).argmax(1)
        ),
    )
    return Calibration(agreement_temperature, opinion_temperature, class_offsets)
