"""Generates labelled short replies, which are rare in the discussions, from the cue lists and phrases.txt."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from dataset import AGREEMENT_CLASSES, NO_LABEL, SYNTHETIC_SOURCE, Example, split_fragments

CUE_DIRECTORY = Path(__file__).parent.parent / "words/agreement"
PHRASE_PATH = Path(__file__).with_name("phrases.txt")
AGREE, NEUTRAL, DISAGREE = range(len(AGREEMENT_CLASSES))
# Cues of at least this absolute weight decide a reply on their own.
MIN_DECISIVE_WEIGHT = 2.5
# Openings of this weight, such as "plus" and "especially", agree by adding to the point.
ADDITIVE_WEIGHT = 1.5
PHRASE_REPEAT_COUNT = 6
ENDINGS = {"en": ("", ".", "!"), "zh": ("", "", "。", "！")}
CLAUSE_SEPARATORS = {"en": (", ", ". "), "zh": ("，", " ")}


def read_cues(language: str) -> Iterator[tuple[str, float, str]]:
    """Yields the kind, weight and text of each cue that can open a reply."""
    pattern = r"(?m)^(answer|alone|opening|assent|rebuttal|attack) (-?[\d.]+): (.+)$"
    for kind, weight, entries in re.findall(pattern, (CUE_DIRECTORY / f"{language}.txt").read_text("utf-8")):
        yield from ((kind, float(weight), entry) for entry in entries.split(", "))


def read_phrases(language: str) -> Iterator[tuple[str, str]]:
    for kind, entries in re.findall(rf"(?m)^{language} (\w+): (.+)$", PHRASE_PATH.read_text("utf-8")):
        yield from ((kind, entry) for entry in entries.split(" | "))


def generate_language_examples(language: str, comments: list[Example]) -> Iterator[Example]:
    generator, source = random.Random(0), f"{language}-{SYNTHETIC_SOURCE}"
    # A yes or no after a question takes no side, so the parents are statements.
    opinions = [comment for comment in comments if comment.opinion == 1 and not re.search("[?？吗]", comment.text)]
    neutral_replies = [comment for comment in opinions if comment.agreement == NEUTRAL]
    parents = [comment.text for comment in opinions] + [
        fragment for comment in opinions[::4] for fragment in split_fragments(comment, generator)
    ]
    clauses = [fragment for comment in neutral_replies for fragment in split_fragments(comment, generator)]

    def create_example(text: str, agreement: int, separator: str | None, concession: int = 0) -> Example:
        """Appends a random clause after `separator`, unless that is None."""
        if separator is None:
            text += "" if text.endswith(("?", "？")) else generator.choice(ENDINGS[language])
            return Example(source, generator.choice(parents), text, 0, agreement, concession)
        text += separator + generator.choice(clauses)
        return Example(source, generator.choice(parents), text, NO_LABEL, agreement, concession)

    for kind, weight, text in read_cues(language):
        agreement, is_decisive = AGREE if weight > 0 else DISAGREE, abs(weight) >= MIN_DECISIVE_WEIGHT
        if is_decisive:
            yield create_example(text, agreement, None)
        if kind == "opening" and (is_decisive or weight == ADDITIVE_WEIGHT):
            yield create_example(text, agreement, " " if language == "en" else "")
        elif kind in ("answer", "alone") and is_decisive:
            yield create_example(text, agreement, generator.choice(CLAUSE_SEPARATORS[language]))
    for kind, text in read_phrases(language):
        for repeat in range(PHRASE_REPEAT_COUNT):
            if kind == "concession":
                yield create_example(text, AGREE, CLAUSE_SEPARATORS[language][0] if repeat % 2 else None, 1)
            else:
                yield create_example(text, NEUTRAL, None)


def generate_synthetic_examples(comments: list[Example]) -> list[Example]:
    """`comments` supply the parents and the appended clauses."""
    return [
        example
        for language in ("en", "zh")
        for example in generate_language_examples(language, [item for item in comments if item.language == language])
    ]
