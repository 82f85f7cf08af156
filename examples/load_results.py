"""Loads Bellwether's JSON results into pandas data frames.

bellwether analyze comments.csv --json > analysis.json
bellwether network comments.csv --json > network.json
python load_results.py analysis.json network.json
"""

import json
import sys
from pathlib import Path

import pandas as pd

analysis, network = (json.loads(Path(path).read_text("utf-8")) for path in sys.argv[1:3])

comments = pd.DataFrame(analysis["comments"])
leaders = pd.json_normalize(analysis["periods"], "leaders", ["start", "end"])
structure = pd.DataFrame(network["periods"])
# `key` is unique; two authors may have the same name.
authors = pd.DataFrame(analysis["users"]).merge(pd.DataFrame(network["users"]), on=["key", "author"], how="left")

print("Bellwether", analysis["provenance"]["version"], "input", *analysis["provenance"]["sha256"])
print(len(comments), "comments")
print(leaders.loc[leaders["rank"] == 1, ["start", "author", "score"]].to_string(index=False))
print(structure[["period", "density", "reciprocity", "modularity"]].to_string(index=False))
print(authors[["author", "score", "inDegree", "pageRank"]].head().to_string(index=False))
