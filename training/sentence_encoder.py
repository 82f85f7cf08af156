"""The pretrained sentence encoder that the word vectors are distilled from."""

from pathlib import Path

import torch
from torch.nn import functional

from features import DEVICE

MODEL_NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MODEL_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
CACHE_PATH = Path(__file__).parent / "cache/embeddings.pt"
MAX_TOKEN_COUNT = 88
BATCH_SIZE = 128


@torch.no_grad()
def compute_embeddings(texts: list[str]) -> dict[str, torch.Tensor]:
    # Imported here because it is slow, and unnecessary when the cache is complete.
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(MODEL_NAME, revision=MODEL_REVISION)
    model = AutoModel.from_pretrained(MODEL_NAME, revision=MODEL_REVISION, dtype=torch.float32).to(DEVICE).eval()
    texts = sorted(texts, key=lambda text: len(tokenizer.tokenize(text)))
    embeddings = {}
    for start in range(0, len(texts), BATCH_SIZE):
        batch = texts[start : start + BATCH_SIZE]
        inputs = tokenizer(batch, padding=True, truncation=True, max_length=MAX_TOKEN_COUNT, return_tensors="pt")
        inputs = inputs.to(DEVICE)
        sums = (model(**inputs).last_hidden_state * inputs.attention_mask[..., None]).sum(1)
        embeddings.update(zip(batch, functional.normalize(sums, dim=1).cpu(), strict=True))
    return embeddings


def embed_texts(texts: list[str]) -> torch.Tensor:
    """Returns the unit-length, mean-pooled embedding of each text. Results are cached by text."""
    cache = dict(zip(*torch.load(CACHE_PATH), strict=True)) if CACHE_PATH.exists() else {}
    if missing_texts := [text for text in dict.fromkeys(texts) if text not in cache]:
        cache |= compute_embeddings(missing_texts)
        CACHE_PATH.parent.mkdir(exist_ok=True)
        torch.save((list(cache), torch.stack(list(cache.values()))), CACHE_PATH)
    return torch.stack([cache[text] for text in texts]).to(DEVICE)
