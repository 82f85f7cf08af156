"""The small network that ships: a width-3 convolution over word vectors, with heads for opinion and for agreement."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from features import CUE_COUNT, DEVICE, Features
from objective import compute_label_loss
from vectors import DIMENSION, TermComposer, WordVectors

MAX_CUE = 4
BATCH_SIZE = 192


@dataclass(frozen=True)
class Hyperparameters:
    embedding_size: int = 32
    channel_count: int = 32
    hidden_size: int = 32
    tuned_term_count: int = 3_000
    epoch_count: int = 3
    learning_rate: float = 8e-3
    token_dropout: float = 0.1
    weight_decay: float = 0.1


class CommentClassifier(nn.Module):
    """core/agreement and core/semantics repeat `forward` for one comment at a time."""

    def __init__(self, vectors: WordVectors, features: Features, parameters: Hyperparameters) -> None:
        super().__init__()
        self.features, self.token_dropout = features, parameters.token_dropout
        self.term_vectors = functional.normalize(
            TermComposer(vectors.words, features).compose_terms(vectors.dequantize()), dim=1
        )
        # The most frequent terms that have a vector of their own also get a learned offset. Slot 0 is no offset.
        words = set(vectors.words)
        by_frequency = [
            term for term in np.argsort(-features.term_counts, kind="stable") if features.terms[term] in words
        ]
        self.tuned_terms = by_frequency[: parameters.tuned_term_count]
        self.offset_slots = torch.zeros(len(self.term_vectors), dtype=torch.long, device=DEVICE)
        self.offset_slots[self.tuned_terms] = torch.arange(1, len(self.tuned_terms) + 1, device=DEVICE)

        pooled_size = 2 * parameters.channel_count + 1
        self.projection = nn.Linear(DIMENSION, parameters.embedding_size, bias=False)
        self.offsets = nn.Embedding(len(self.tuned_terms) + 1, parameters.embedding_size, padding_idx=0)
        self.boundary = nn.Parameter(torch.zeros(parameters.embedding_size))
        self.convolution = nn.Linear(3 * parameters.embedding_size, parameters.channel_count)
        self.opinion_hidden = nn.Linear(pooled_size, parameters.hidden_size // 2)
        self.opinion_output = nn.Linear(parameters.hidden_size // 2, 1)
        self.reply_hidden = nn.Linear(pooled_size, parameters.hidden_size)
        self.parent_hidden = nn.Linear(pooled_size, parameters.hidden_size, bias=False)
        self.cue_hidden = nn.Linear(CUE_COUNT, parameters.hidden_size, bias=False)
        self.link_output = nn.Linear(parameters.hidden_size, 4)
        nn.init.zeros_(self.offsets.weight)
        nn.init.normal_(self.projection.weight, std=0.3)
        self.to(DEVICE)

    def encode_texts(self, texts: torch.Tensor) -> torch.Tensor:
        """Returns each channel's maximum and mean over a text's tokens, and the logarithm of its token count."""
        terms = self.features.tokens[texts].long()
        mask = (terms >= 0)[..., None]
        distinct_terms, rows = terms.unique(return_inverse=True)
        table = self.projection(self.term_vectors[distinct_terms]) + self.offsets(self.offset_slots[distinct_terms])
        embedded = functional.embedding(rows, table) * functional.dropout(
            mask.float(), self.token_dropout, self.training
        )
        boundary = self.boundary.expand(len(texts), 1, -1)
        padded = torch.cat([boundary, torch.where(mask, embedded, boundary), boundary], 1)
        windows = torch.cat([padded[:, :-2], padded[:, 1:-1], padded[:, 2:]], 2)
        activations = functional.relu(self.convolution(windows)) * mask
        log_counts = self.features.token_counts[texts, None].clamp(max=256).float().log1p() / 2
        return torch.cat([activations.amax(1), 4 * activations.sum(1) / (mask.sum(1) + 4), log_counts], 1)

    def forward(self, examples: torch.Tensor) -> torch.Tensor:
        parents, replies = self.encode_texts(self.features.pairs[examples].T.flatten()).chunk(2)
        cues = self.features.cues[examples].clamp(-MAX_CUE, MAX_CUE)
        link = functional.relu(self.reply_hidden(replies) + self.parent_hidden(parents) + self.cue_hidden(cues))
        opinion = functional.relu(self.opinion_hidden(replies))
        return torch.cat([self.link_output(link), self.opinion_output(opinion)], 1)

    @torch.no_grad()
    def predict_logits(self, examples: torch.Tensor) -> torch.Tensor:
        self.eval()
        return torch.cat([self(batch) for batch in examples.split(BATCH_SIZE)])


def train_classifier(
    model: CommentClassifier, examples: torch.Tensor, labels: torch.Tensor, parameters: Hyperparameters
) -> CommentClassifier:
    """Fits `model` to the labels of `examples` (indices)."""
    epochs = [examples[torch.randperm(len(examples))] for _ in range(parameters.epoch_count)]
    batches = torch.cat(epochs).split(BATCH_SIZE)
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=parameters.weight_decay)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, parameters.learning_rate, total_steps=len(batches), pct_start=0.1
    )
    model.train()
    for batch in batches:
        compute_label_loss(model(batch), labels[batch]).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    return model
