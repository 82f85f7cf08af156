"""The layout of the classifier's labels and logits, and its loss."""

import torch
from torch.nn import functional

from dataset import NO_LABEL, Example
from features import DEVICE

# The columns of the logits.
AGREEMENT, CONCESSION, OPINION = slice(0, 3), 3, 4


def get_label_tensor(examples: list[Example]) -> torch.Tensor:
    return torch.tensor(
        [(example.agreement, example.concession, example.opinion) for example in examples], device=DEVICE
    )


def compute_label_loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Returns the mean cross-entropy over the three tasks, skipping NO_LABEL."""
    agreement = functional.cross_entropy(logits[:, AGREEMENT], labels[:, 0], ignore_index=NO_LABEL, reduction="sum")
    binary = functional.binary_cross_entropy_with_logits(
        logits[:, CONCESSION:], labels[:, 1:].float(), reduction="none"
    )
    return (agreement + (binary * (labels[:, 1:] != NO_LABEL)).sum()) / len(labels)
