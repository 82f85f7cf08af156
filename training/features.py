"""Runs the engine's tokenizer and cue rules over examples, through the extract_features program."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from dataset import Example

MAX_TOKEN_COUNT = 64
CUE_COUNT = 20
# The enumerators of TermKind in core/text/vocabulary.hpp.
TERM_KINDS = ("word", "han", "number", "emoji", "url", "mention", "hashtag", "punctuation")
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


@dataclass
class Features:
    texts: list[str]
    terms: list[str]
    term_kinds: list[str]
    term_counts: np.ndarray
    tokens: torch.Tensor  # By text: the terms of its author's first MAX_TOKEN_COUNT tokens, padded with -1.
    token_counts: torch.Tensor  # By text, before truncation.
    pairs: torch.Tensor  # By example: the indices of its parent's text and of its own.
    cues: torch.Tensor  # By example: CUE_COUNT values.


def extract_features(examples: list[Example], command: list[str]) -> Features:
    """`command` is the extract_features program with its words.bin argument."""
    texts = list(dict.fromkeys(text for example in examples for text in (example.parent, example.text)))
    text_indices = {text: index for index, text in enumerate(texts)}
    pairs = np.array([(text_indices[example.parent], text_indices[example.text]) for example in examples], np.uint32)
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        (directory / "texts.bin").write_text("".join(text.replace("\0", " ") + "\0" for text in texts), "utf-8")
        pairs.tofile(directory / "pairs.u32")
        subprocess.run([*command, name], check=True)
        terms = (directory / "terms.bin").read_bytes().decode().split("\0")[:-1]
        kinds = [TERM_KINDS[kind] for kind in (directory / "kinds.u8").read_bytes()]
        all_tokens = np.fromfile(directory / "tokens.u32", np.int32)
        starts = np.fromfile(directory / "starts.u32", np.int32)
        cues = np.fromfile(directory / "cues.f32", np.float32).reshape(-1, CUE_COUNT)
    positions = starts[:-1, None] + np.arange(MAX_TOKEN_COUNT)
    tokens = np.where(positions < starts[1:, None], all_tokens.take(positions, mode="clip"), -1)
    tensors = [torch.from_numpy(array).to(DEVICE) for array in (tokens, np.diff(starts), pairs.astype(np.int64), cues)]
    return Features(texts, terms, kinds, np.bincount(all_tokens, minlength=len(terms)), *tensors)
