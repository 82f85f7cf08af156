"""Builds training examples from the discussions and the committed labels."""

import csv
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LABEL_DIRECTORY = Path(__file__).parent / "labels"
AGREEMENT_CLASSES = ("agree", "neutral", "disagree")
NO_LABEL = -1
SYNTHETIC_SOURCE = "synthetic"
# Synthetic examples are always trained on and never scored.
SYNTHETIC_FOLD = 2
MIN_QUOTATION_LENGTH = 30
MAX_TEXT_LENGTH = 1200
MAX_FRAGMENT_COUNT = 6
DELETED_TEXTS = ("", "[deleted]", "[removed]")
SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n+")
CLAUSE_BREAK = re.compile(r"(?<=[。！？，；!?,\s])(?![。！？，；!?,\s])")
# r/changemyview's awards are an answer key for the rank, so concessions must be learned from the other words.
DELTA_MARKER = re.compile(r"(?i)!?\bdeltas?\b!?|[Δ∆]|&(amp;)?#8710;")
# Sources whose platform matches this pattern form cross-validation fold 0; the others form fold 1.
FIRST_FOLD = re.compile("abortion|death-penalty|existence-of-god|gun-control|youtube|stackexchange|bilibili")

csv.field_size_limit(1 << 28)


@dataclass(frozen=True)
class Example:
    """A comment with its parent's text (empty without one). Each label is a class index or NO_LABEL."""

    source: str
    parent: str
    text: str
    opinion: int = NO_LABEL
    agreement: int = NO_LABEL
    concession: int = NO_LABEL

    @property
    def language(self) -> str:
        return self.source[:2]

    @property
    def is_labelled(self) -> bool:
        return self.opinion != NO_LABEL or self.agreement != NO_LABEL

    @property
    def fold(self) -> int:
        if self.source.endswith(SYNTHETIC_SOURCE):
            return SYNTHETIC_FOLD
        return 0 if FIRST_FOLD.search(self.source) else 1


def read_csv(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def get_text_key(text: str) -> str:
    """Returns a key that is equal for copies of a text that differ in case, spacing or punctuation."""
    return re.sub(r"\W+", "", text.lower())[:120]


def collect_test_keys(data_directory: Path) -> set[str]:
    """Returns the key of every reply or comment that a test file scores, except texts as generic as "yes"."""
    paths = [
        path for glob in ("agreement/*", "opinions/*", "sentiment/*.test.csv") for path in data_directory.glob(glob)
    ]
    texts = [row.get("reply_text", row.get("text", "")) for path in paths for row in read_csv(path)]
    return {key for text in texts if len(key := get_text_key(text)) > 3}


def mark_quotations(text: str, parent: str) -> str:
    """Puts sentences copied from `parent` on `>` lines, as the engine treats unmarked quotations."""
    if ">" in text or "&gt;" in text:
        return text
    for sentence in dict.fromkeys(SENTENCE_BREAK.split(text)):
        if len(sentence) >= MIN_QUOTATION_LENGTH and sentence in parent:
            text = text.replace(sentence, f"\n> {sentence}\n")
    return text.strip()


def remove_quotations(text: str) -> str:
    return re.sub(r"(?m)^\s*(>|&gt;).*$", "", text).strip()


def load_discussion_examples(data_directory: Path, test_keys: set[str]) -> Iterator[Example]:
    """Yields every comment of the labelled sources. A comment in the opinion test set is not used even as a parent."""
    test_ids = {(row["file"], row["id"]) for row in read_csv(data_directory / "opinion-labels.csv")}
    for label_path in sorted(LABEL_DIRECTORY.glob("*.csv")):
        source = label_path.stem
        labels = {row["id"]: row for row in read_csv(label_path)}
        rows = read_csv(next(data_directory.glob(f"*/{source}.csv")))
        texts = {
            row["id"]: DELTA_MARKER.sub("", row["text"])
            for row in rows
            if (source, row["id"]) not in test_ids and row["text"].strip() not in DELETED_TEXTS
        }
        for row in rows:
            if row["id"] not in texts or get_text_key(row["text"]) in test_keys:
                continue
            parent, label = texts.get(row["parent"], ""), labels.get(row["id"], {})
            yield Example(
                source,
                parent[:MAX_TEXT_LENGTH],
                mark_quotations(texts[row["id"]], parent)[: 2 * MAX_TEXT_LENGTH],
                int(label.get("opinion", NO_LABEL)),
                AGREEMENT_CLASSES.index(label["agreement"]) if label.get("agreement") else NO_LABEL,
                int(label.get("concedes") or NO_LABEL),
            )


def split_fragments(example: Example, generator: random.Random) -> list[str]:
    """Returns sentences of an English text, or runs of clauses of a Chinese one; none for a text of one part."""
    is_english = example.language == "en"
    parts = [
        part for part in (SENTENCE_BREAK if is_english else CLAUSE_BREAK).split(remove_quotations(example.text)) if part
    ]
    if len(parts) < 2:
        return []
    runs = {
        (" " if is_english else "").join(parts[start : start + length])
        for start in range(min(len(parts), 2 * MAX_FRAGMENT_COUNT))
        for length in ((1,) if is_english else (1, 2, 3))
    }
    return generator.sample(sorted(runs), min(len(runs), MAX_FRAGMENT_COUNT))


def load_examples(data_directory: Path) -> list[Example]:
    """Returns the discussions' comments, then the sentiment training texts, which only extend the vocabulary."""
    test_keys = collect_test_keys(data_directory)
    return list(load_discussion_examples(data_directory, test_keys)) + [
        Example(path.name.split(".")[0], "", row["text"])
        for path in sorted(data_directory.glob("sentiment/*.train.csv"))
        for row in read_csv(path)
        if get_text_key(row["text"]) not in test_keys
    ]
