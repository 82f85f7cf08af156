"""Distills the sentence encoder into static word vectors whose sum over a text points the same way as the teacher's."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from torch import nn
from torch.nn import functional

from dataset import Example, remove_quotations, split_fragments
from features import DEVICE, TERM_KINDS, Features
from sentence_encoder import embed_texts

DIMENSION = 128
ENGLISH_VOCABULARY = ("google-bert/bert-base-uncased", "86b5e0934494bd15c9632b12f734a8a67f723594")
MIN_TERM_COUNT = {"word": 8, "han": 6, "number": 100, "emoji": 4, "punctuation": 12}
DICTIONARY_WORD_COUNT = 16_000
CHARACTER_COUNT = 4_000
MAX_CHARACTER_COUNT = 4
SENTENCE_COUNT = 5_700
SENTENCE_BYTE_COUNTS = range(12, 141)
MAX_UNSPLIT_LENGTH = {"en": 120, "zh": 40}
VALIDATION_SENTENCE_COUNT = 500
STEP_COUNT = 200
BATCH_SIZE = 256
CORRECTION_PENALTY = 1e-3
MAX_CODE = 15
CLIP_DEVIATIONS = 2.5


@dataclass
class WordVectors:
    """Row i is `scales[i] * (codes[i] - MAX_CODE / 2)`, with 4-bit codes."""

    words: list[str]
    codes: torch.Tensor
    scales: torch.Tensor

    def dequantize(self) -> torch.Tensor:
        return ((self.codes.float() - MAX_CODE / 2) * self.scales[:, None]).to(DEVICE)


def select_words(features: Features, dictionary_path: Path) -> list[str]:
    """Returns a placeholder for each term kind, the corpus's frequent terms, and common words that it may lack."""
    frequent = [
        term
        for term, kind, count in zip(features.terms, features.term_kinds, features.term_counts, strict=True)
        if count >= MIN_TERM_COUNT.get(kind, np.inf) and not re.fullmatch(r"u[0-9a-f]{8}", term)
    ]
    name, revision = ENGLISH_VOCABULARY
    english = re.findall(
        r"(?m)^[a-z]{2,}$", Path(hf_hub_download(name, "vocab.txt", revision=revision)).read_text("utf-8")
    )
    dictionary = [line.split(": ")[1] for line in dictionary_path.read_text("utf-8").splitlines()]
    characters = list(dict.fromkeys("".join(dictionary)))[:CHARACTER_COUNT]
    placeholders = [f"<{kind}>" for kind in TERM_KINDS]
    return list(dict.fromkeys(placeholders + frequent + english + dictionary[:DICTIONARY_WORD_COUNT] + characters))


class TermComposer:
    """Maps terms to rows as the engine does: the term's own, else its Chinese characters', else its kind's."""

    def __init__(self, words: list[str], features: Features) -> None:
        row_by_word = {word: row for row, word in enumerate(words)}
        # The last term is the padding, whose weights are zero.
        rows = np.zeros((len(features.terms) + 1, MAX_CHARACTER_COUNT), np.int64)
        weights = np.zeros(rows.shape, np.float32)
        for index, (term, kind) in enumerate(zip(features.terms, features.term_kinds, strict=True)):
            parts = term[:MAX_CHARACTER_COUNT] if kind == "han" and term not in row_by_word else [term]
            found = [row_by_word[part] for part in parts if part in row_by_word] or [row_by_word[f"<{kind}>"]]
            rows[index, : len(found)] = found
            weights[index, : len(found)] = len(found) ** -0.5
        self.rows, self.weights = torch.from_numpy(rows).to(DEVICE), torch.from_numpy(weights).to(DEVICE)

    def compose_terms(self, table: torch.Tensor) -> torch.Tensor:
        return functional.embedding_bag(self.rows, table, mode="sum", per_sample_weights=self.weights)


def quantize_vectors(words: list[str], table: torch.Tensor) -> WordVectors:
    """The scales are rounded to bfloat16, in which the model file stores them."""
    scales = (table.square().mean(1).sqrt() * CLIP_DEVIATIONS / (MAX_CODE / 2)).bfloat16().float()
    codes = (table / scales[:, None] + MAX_CODE / 2).round().clamp(0, MAX_CODE).to(torch.uint8)
    return WordVectors(words, codes.cpu(), scales.cpu())


def select_sentences(examples: list[Example]) -> list[str]:
    """Returns a seeded sample of short comments and of fragments of long ones, which a CPU can embed in minutes."""
    generator, texts = random.Random(0), set()
    for example in examples:
        text, fragments = remove_quotations(example.text), split_fragments(example, generator)
        texts.add(
            generator.choice(fragments) if fragments and len(text) > MAX_UNSPLIT_LENGTH[example.language] else text
        )
    sentences = sorted(text for text in texts if len(text.encode()) in SENTENCE_BYTE_COUNTS)
    generator.shuffle(sentences)
    return sentences[:SENTENCE_COUNT]


def distill_vectors(words: list[str], word_counts: list[int], sentences: Features) -> WordVectors:
    """A row is a network's output for the teacher's vector of that word, plus a penalized correction of its own.

    The network carries what is learned from `sentences` over to words that they lack.
    """
    torch.manual_seed(0)
    composer = TermComposer(words, sentences)
    sentence_embeddings, word_embeddings = embed_texts(sentences.texts + words).split(
        [len(sentences.texts), len(words)]
    )
    centered = sentence_embeddings - sentence_embeddings.mean(0)
    components = torch.linalg.eigh(centered.T @ centered).eigenvectors.flip(1)[:, :DIMENSION]
    targets = functional.normalize(centered @ components, dim=1)

    log_counts = (torch.tensor(word_counts, device=DEVICE)[:, None] + 20).log() / 4
    projected = (word_embeddings - word_embeddings.mean(0)) @ components
    inputs = torch.cat([projected * 8, log_counts], 1)
    network = nn.Sequential(nn.Linear(inputs.shape[1], 256), nn.GELU(), nn.Linear(256, DIMENSION + 1)).to(DEVICE)
    used_rows, slots = composer.rows.unique(return_inverse=True)
    corrections = nn.Parameter(torch.zeros(len(used_rows), DIMENSION, device=DEVICE))

    def compute_rows(rows: torch.Tensor) -> torch.Tensor:
        outputs = network(inputs[rows])
        return (projected[rows] + 0.1 * outputs[:, 1:]) * outputs[:, :1].exp()

    def compute_cosine(batch: torch.Tensor) -> torch.Tensor:
        terms = sentences.tokens[batch].long()
        batch_slots, indices = slots[terms].flatten(1).unique(return_inverse=True)
        table = compute_rows(used_rows[batch_slots]) + corrections[batch_slots]
        weights = composer.weights[terms].flatten(1)
        is_used = weights > 0
        offsets = is_used.sum(1).cumsum(0) - is_used.sum(1)
        sums = functional.embedding_bag(
            indices[is_used], table, offsets, mode="sum", per_sample_weights=weights[is_used]
        )
        return functional.cosine_similarity(sums, targets[batch]).mean()

    optimizer = torch.optim.Adam([*network.parameters(), corrections], fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=STEP_COUNT, pct_start=0.1)
    candidates = torch.nonzero(sentences.token_counts > 0)[:, 0]
    validation, training = candidates[:VALIDATION_SENTENCE_COUNT], candidates[VALIDATION_SENTENCE_COUNT:]
    for step in range(STEP_COUNT):
        cosine = compute_cosine(training[torch.randint(len(training), (BATCH_SIZE,))])
        (CORRECTION_PENALTY * corrections.square().sum() - cosine).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 50 == 0 or step == STEP_COUNT - 1:
            print(f"vectors: step {step}, validation cosine with the teacher {compute_cosine(validation).item():.3f}")
    table = compute_rows(torch.arange(len(words))).index_add(0, used_rows, corrections)
    return quantize_vectors(words, table.detach())
