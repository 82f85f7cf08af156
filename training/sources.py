"""Downloads the files pinned in sources.json and converts them to the CSV files that dataset.py reads."""

import csv
import json
from collections import defaultdict
from pathlib import Path
from typing import Any, NotRequired, TypedDict
from urllib.parse import quote
from urllib.request import urlopen

import converters
import text_converters
from converters import Row

MANIFEST_PATH = Path(__file__).with_name("sources.json")
DOWNLOAD_DIRECTORY = Path(__file__).parent / "cache/downloads"
RAW_FILE_ORIGIN = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 60
CONVERTERS = {
    name: function
    for module in (converters, text_converters)
    for name, function in vars(module).items()
    if name.startswith("convert_")
}


class Source(TypedDict):
    """An entry of `sources` in sources.json. `output` is a relative path that may contain {split}."""

    output: str
    repository: str
    commit: str
    paths: list[str]
    converter: str
    arguments: NotRequired[dict[str, Any]]
    credit: str
    terms: str
    verification: str


def download_file(repository: str, commit: str, path: str) -> Path:
    """Returns the cache path of the file, downloading it on a cache miss."""
    cache_path = DOWNLOAD_DIRECTORY / repository / commit / path
    if cache_path.exists():
        return cache_path
    url = f"{RAW_FILE_ORIGIN}/{repository}/{commit}/{quote(path)}"
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            content = response.read()
    except OSError as error:
        raise OSError(f"cannot download {url} to {cache_path}: {error}") from error
    cache_path.parent.mkdir(parents=True, exist_ok=True)
    # The rename is atomic, so an interrupted write cannot leave a truncated cache entry.
    temporary_path = cache_path.with_name(f"{cache_path.name}.tmp")
    temporary_path.write_bytes(content)
    temporary_path.replace(cache_path)
    return cache_path


def write_rows(path: Path, rows: list[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def normalize_comments(rows: list[Row]) -> list[Row]:
    """Keeps the first row of each `id` and sorts by `time`."""
    unique_rows: dict[str, Row] = {}
    for row in rows:
        unique_rows.setdefault(row["id"], row)
    return sorted(unique_rows.values(), key=lambda row: row["time"])


def prepare_source(source: Source, output_directory: Path) -> None:
    paths = [download_file(source["repository"], source["commit"], path) for path in source["paths"]]
    outputs: defaultdict[str, list[Row]] = defaultdict(list)
    for row in CONVERTERS[source["converter"]](paths, **source.get("arguments", {})):
        outputs[source["output"].format(split=row.pop("split", ""))].append(row)
    if not outputs:
        raise ValueError(f"converter {source['converter']} returned no rows for {source['output']}")
    test_texts = {row["text"] for output, rows in outputs.items() if output.endswith(".test.csv") for row in rows}
    for output, rows in outputs.items():
        if output.endswith(".train.csv"):
            rows = [row for row in rows if row["text"] not in test_texts]
        write_rows(output_directory / output, normalize_comments(rows) if "id" in rows[0] else rows)


def write_test_exclusions(test_ids: dict[str, dict[str, list[str]]], output_directory: Path) -> None:
    """Writes the project's own test sets without labels. `test_ids` maps output path to discussion to comment IDs."""
    for output, discussions in test_ids.items():
        rows = []
        for name, comment_ids in discussions.items():
            texts = {row["id"]: row["text"] for row in converters.read_rows(output_directory / f"threads/{name}.csv")}
            rows += [{"file": name, "id": comment_id, "text": texts[comment_id]} for comment_id in comment_ids]
        write_rows(output_directory / output, rows)


def prepare_sources(output_directory: Path) -> None:
    """Writes every file that dataset.py reads to `output_directory`."""
    manifest = json.loads(MANIFEST_PATH.read_bytes())
    for source in manifest["sources"]:
        prepare_source(source, output_directory)
    write_test_exclusions(manifest["test_ids"], output_directory)
