"""Rebuilds the weights in models/. See training/README.md."""

import argparse
import json
import subprocess
from pathlib import Path

import torch

from classifier import CommentClassifier, Hyperparameters, train_classifier
from dataset import NO_LABEL, SYNTHETIC_FOLD, Example, load_examples
from features import DEVICE, extract_features
from model_file import write_classifier, write_vectors
from objective import get_label_tensor
from sources import prepare_sources
from synthetic import generate_synthetic_examples
from validation import fit_calibration, score_logits
from vectors import WordVectors, distill_vectors, select_sentences, select_words

PROJECT_ROOT = Path(__file__).resolve().parent.parent
FOLDS = (0, 1)
type Scores = dict[str, dict[str, float]]


class Trainer:
    """Trains the classifier on subsets of the labelled examples and the synthetic ones."""

    def __init__(self, labelled: list[Example], vectors: WordVectors, extractor_command: list[str]) -> None:
        examples = labelled + generate_synthetic_examples(labelled)
        self.features, self.vectors = extract_features(examples, extractor_command), vectors
        self.labels = get_label_tensor(examples)
        self.folds = torch.tensor([example.fold for example in examples], device=DEVICE)
        self.scored_labels = torch.where(self.folds[:, None] == SYNTHETIC_FOLD, NO_LABEL, self.labels)
        self.is_english = torch.tensor([example.language == "en" for example in examples], device=DEVICE)

    def train_model(self, parameters: Hyperparameters, indices: torch.Tensor) -> CommentClassifier:
        torch.manual_seed(0)
        return train_classifier(
            CommentClassifier(self.vectors, self.features, parameters), indices, self.labels, parameters
        )

    def predict_out_of_fold(self, parameters: Hyperparameters) -> torch.Tensor:
        """Returns logits for the real examples, each from a model that saw no label of its platform."""
        logits = torch.zeros(len(self.labels), 5, device=DEVICE)
        for fold in FOLDS:
            model = self.train_model(parameters, torch.nonzero(self.folds != fold)[:, 0])
            indices = torch.nonzero(self.folds == fold)[:, 0]
            logits[indices] = model.predict_logits(indices)
        return logits

    def score_by_language(self, logits: torch.Tensor, indices: torch.Tensor | slice = slice(None)) -> Scores:
        """`logits` has a row for each of `indices`."""
        labels, is_english = self.scored_labels[indices], self.is_english[indices]
        masks = {"en": is_english, "zh": ~is_english}
        return {language: score_logits(logits[mask], labels[mask]) for language, mask in masks.items()}

    def compute_learning_curve(self, parameters: Hyperparameters) -> dict[int, Scores]:
        """Returns the scores on a random tenth of the real examples, by the number of others trained on."""
        torch.manual_seed(0)
        real = torch.nonzero(self.folds != SYNTHETIC_FOLD)[:, 0]
        test, pool = real[torch.randperm(len(real))].tensor_split([len(real) // 10])
        subsets = [pool[: len(pool) // divisor] for divisor in (8, 4, 2, 1)]
        return {
            len(subset): self.score_by_language(self.train_model(parameters, subset).predict_logits(test), test)
            for subset in subsets
        }


def build_vectors(examples: list[Example], extractor_command: list[str], dictionary_path: Path) -> WordVectors:
    corpus = extract_features([Example(example.source, "", example.text) for example in examples], extractor_command)
    words = select_words(corpus, dictionary_path)
    count_by_term = dict(zip(corpus.terms, corpus.term_counts.tolist(), strict=True))
    sentences = select_sentences([example for example in examples if example.is_labelled])
    features = extract_features([Example("", text, text) for text in sentences], extractor_command)
    return distill_vectors(words, [count_by_term.get(word, 0) for word in words], features)


def write_models(trainer: Trainer, parameters: Hyperparameters, output_directory: Path) -> None:
    """Writes the weights, and prints the calibration and the cross-validated scores."""
    logits = trainer.predict_out_of_fold(parameters)
    calibration = fit_calibration(logits, trainer.scored_labels)
    print(calibration, json.dumps(trainer.score_by_language(logits)), sep="\n")
    model = trainer.train_model(parameters, torch.arange(len(trainer.labels), device=DEVICE))
    write_vectors(output_directory / "word-vectors.bin", trainer.vectors)
    write_classifier(output_directory / "comment-classifier.bin", model, calibration)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data-directory", type=Path, help="already converted sources; by default they are downloaded")
    parser.add_argument("--learning-curve", action="store_true", help="print the learning curve and write no weights")
    arguments = parser.parse_args()
    data_directory = arguments.data_directory or PROJECT_ROOT / "training/cache/data"
    if arguments.data_directory is None:
        prepare_sources(data_directory)
    subprocess.run(["node", "training/build-extractor.mjs"], cwd=PROJECT_ROOT, check=True)
    command = ["node", str(PROJECT_ROOT / "build/wasm/extract_features.cjs"), str(PROJECT_ROOT / "dist/words.bin")]
    examples = load_examples(data_directory)
    vectors = build_vectors(examples, command, PROJECT_ROOT / "build/words/dictionary.txt")
    trainer = Trainer([example for example in examples if example.is_labelled], vectors, command)
    if arguments.learning_curve:
        print(json.dumps(trainer.compute_learning_curve(Hyperparameters())))
    else:
        write_models(trainer, Hyperparameters(), PROJECT_ROOT / "models")


if __name__ == "__main__":
    main()
