"""Converts raw sentiment data to text,label rows, and test sets to the texts that dataset.py excludes.

A row's `split` value selects its output file and is not written as a column.
"""

import hashlib
import json
import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from converters import Row, read_rows, replace_mentions

TEST_SPLIT_MODULUS = 5
VADER_NEUTRAL_LIMIT = 0.5
WEIBO_SENTIMENTS = (
    dict.fromkeys(("happy", "happiness", "like"), "positive")
    | dict.fromkeys(("angry", "anger", "sad", "sadness", "fear", "disgust"), "negative")
    | dict.fromkeys(("neutral", "none"), "neutral")
)


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").rstrip("\n").split("\n")


def create_sentiment_row(text: str, label: str, split: str) -> Row:
    return {"text": replace_mentions(text), "label": label, "split": split}


def split_by_hash(labelled_texts: Iterable[tuple[str, str]]) -> Iterator[Row]:
    """Deduplicates (text, label) pairs by text. The MD5 hash assigns one in TEST_SPLIT_MODULUS to the test split."""
    labels: dict[str, str] = {}
    for text, label in labelled_texts:
        labels.setdefault(text.strip(), label)
    for text, label in labels.items():
        digest = int(hashlib.md5(text.encode(), usedforsecurity=False).hexdigest(), 16)
        yield create_sentiment_row(text, label, "train" if digest % TEST_SPLIT_MODULUS else "test")


def convert_goemotions(paths: list[Path]) -> Iterator[Row]:
    """Omits rows with an ambiguous emotion or with emotions of more than one sentiment."""
    emotion_path, mapping_path, *split_paths = paths
    mapping = json.loads(mapping_path.read_bytes())
    sentiments = {emotion: sentiment for sentiment, emotions in mapping.items() for emotion in emotions}
    labels = [sentiments.get(emotion, "neutral") for emotion in read_lines(emotion_path)]
    for path in split_paths:
        for line in read_lines(path):
            text, indexes, _ = line.split("\t")
            label, *other_labels = {labels[int(index)] for index in indexes.split(",")}
            if not other_labels and label != "ambiguous":
                yield create_sentiment_row(text, label, path.stem)


def convert_movies(paths: list[Path]) -> Iterator[Row]:
    for path, label in zip(paths, ("positive", "negative"), strict=True):
        yield from split_by_hash((line, label) for line in read_lines(path))


def convert_takeaway(paths: list[Path]) -> Iterator[Row]:
    rows = read_rows(paths[0])
    return split_by_hash((row["review"], "positive" if row["label"] == "1" else "negative") for row in rows)


def convert_ewect(paths: list[Path]) -> Iterator[Row]:
    for path, split in zip(paths, ("train", "test"), strict=True):
        for row in json.loads(path.read_bytes()):
            if row["content"].strip() and (label := WEIBO_SENTIMENTS.get(row["label"])):
                yield create_sentiment_row(row["content"], label, split)


def convert_nlpcc(paths: list[Path]) -> Iterator[Row]:
    return split_by_hash(
        ("".join(sentence.text or "" for sentence in post), label)
        for post in ElementTree.parse(paths[0]).getroot()
        if (label := WEIBO_SENTIMENTS.get(post.attrib["emotion-type1"]))
    )


def convert_vader(paths: list[Path], member: str) -> Iterator[Row]:
    """Yields only the test split of the archive's `member`; the train split is not used."""
    with tarfile.open(paths[0]) as archive:
        file = archive.extractfile(member)
        if file is None:
            raise ValueError(f"member {member!r} of {paths[0].name} is not a regular file")
        lines = file.read().decode().strip().split("\n")
    labelled_texts = []
    for line in lines:
        _, rating, text = line.split("\t", 2)
        polarity = "positive" if float(rating) > 0 else "negative"
        labelled_texts.append((text, "neutral" if abs(float(rating)) < VADER_NEUTRAL_LIMIT else polarity))
    return (row for row in split_by_hash(labelled_texts) if row["split"] == "test")


def convert_text_column(paths: list[Path], column: str, encoding: str = "utf-8-sig") -> Iterator[Row]:
    for path in paths:
        yield from ({"text": replace_mentions(row[column])} for row in read_rows(path, encoding))


def convert_zscsd(paths: list[Path]) -> Iterator[Row]:
    """Each record is a reply chain whose `sentences` are its comments."""
    texts = (text for path in paths for row in json.loads(path.read_bytes()) for text in row["sentences"])
    return ({"text": replace_mentions(text)} for text in dict.fromkeys(texts))
