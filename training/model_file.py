"""Writes the weights in the little-endian layouts that models/README.md describes."""

from pathlib import Path

import numpy as np
import torch

from classifier import CommentClassifier
from validation import Calibration
from vectors import WordVectors

MAX_OFFSET_CODE = 31


def hash_word(word: str) -> int:
    """Returns the 32-bit FNV-1a hash of the word's UTF-8."""
    value = 0x811C9DC5
    for byte in word.encode():
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return value


def index_words(words: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Returns the distinct hashes in ascending order, and the index of the first word with each."""
    return np.unique(np.array([hash_word(word) for word in words], "<u4"), return_index=True)


def write_arrays(path: Path, arrays: list[np.ndarray]) -> None:
    path.write_bytes(b"".join(array.tobytes() for array in arrays))


def write_vectors(path: Path, vectors: WordVectors) -> None:
    hashes, rows = index_words(vectors.words)
    low_codes, high_codes = np.split(vectors.codes.numpy()[rows], 2, axis=1)
    scales = vectors.scales.bfloat16().view(torch.int16).numpy()[rows]
    write_arrays(path, [np.array([len(rows)], "<u4"), hashes, low_codes | high_codes << 4, scales])


def write_classifier(path: Path, model: CommentClassifier, calibration: Calibration) -> None:
    """Each matrix has a row for each input. The temperatures are folded into the output layers."""
    hashes, rows = index_words([model.features.terms[term] for term in model.tuned_terms])
    offsets = model.offsets.weight[1:]
    offset_scale = offsets.abs().flatten().quantile(0.9995) / MAX_OFFSET_CODE
    offset_codes = (offsets / offset_scale).round().clamp(-127, 127).to(torch.int8).cpu().numpy()[rows]
    link_temperatures = offsets.new_tensor([calibration.agreement_temperature] * 3 + [1])
    tensors = [
        model.projection.weight.T,
        model.boundary,
        model.convolution.weight.T,
        model.convolution.bias,
        model.opinion_hidden.weight.T,
        model.opinion_hidden.bias,
        model.opinion_output.weight / calibration.opinion_temperature,
        model.opinion_output.bias / calibration.opinion_temperature,
        model.reply_hidden.weight.T,
        model.reply_hidden.bias,
        model.parent_hidden.weight.T,
        model.cue_hidden.weight.T,
        model.link_output.weight.T / link_temperatures,
        model.link_output.bias / link_temperatures,
        offsets.new_tensor(calibration.class_offsets),
        offset_scale,
    ]
    floats = [tensor.detach().cpu().numpy().astype("<f4") for tensor in tensors]
    write_arrays(path, [*floats, np.array([len(rows)], "<u4"), hashes, offset_codes])
