#!/usr/bin/env python3
"""The job as an analyst would script it today, timed by stage. This is the baseline to beat.

    python python_stack.py en|zh corpus.csv

Read, segment, score sentiment, link replies and similar texts (best 5 at cosine >= 0.3 among the
2,000 earlier comments of the thread), then PageRank and DBSCAN for four cumulative periods.
Imports and dictionary loading are left out of the times. Prints seconds as JSON.
"""

import json
import logging
import re
import sys
import time

import igraph
import jieba
import numpy as np
import polars as pl
from sklearn.cluster import DBSCAN
from sklearn.feature_extraction.text import TfidfVectorizer
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

WINDOW, MAX_LINK_COUNT, THRESHOLD, PERIODS = 2000, 5, 0.3, 4
is_chinese = sys.argv[1] == "zh"
jieba.setLogLevel(logging.ERROR)
jieba.initialize()
vader = SentimentIntensityAnalyzer()
seconds, last = {}, time.perf_counter()


def record_stage(stage: str) -> None:
    global last
    now = time.perf_counter()
    seconds[stage], last = round(now - last, 3), now


table = (
    pl.read_csv(sys.argv[2], infer_schema=False)
    .fill_null("")
    .with_columns(pl.col("time").str.to_datetime(time_zone="UTC").dt.epoch("s"))
    .sort("time", maintain_order=True)
)
texts, timestamps, count = table["text"].to_list(), table["time"].to_numpy(), len(table)
authors = table["author"].rank("dense").to_numpy() - 1
record_stage("read")

words = [jieba.lcut(text) if is_chinese else re.findall(r"\w\w+", text.lower()) for text in texts]
record_stage("segment")

if is_chinese:  # A word-list lookup with negation parity: the cost does not depend on the list's size.
    lexicon, negators = {"好": 1, "喜欢": 1, "支持": 1, "差": -1, "讨厌": -1, "垃圾": -1}, {"不", "没", "没有"}
    sentiment = np.sign([sum(lexicon.get(w, 0) for w in ws) * (-1) ** sum(w in negators for w in ws) for ws in words])
else:
    sentiment = np.sign([vader.polarity_scores(text)["compound"] for text in texts])
record_stage("sentiment")

position = {key: index for index, key in enumerate(table["id"])}
links = [np.array([(i, position[p], 1.0) for i, p in enumerate(table["parent"]) if p in position]).reshape(-1, 3)]
vectors = TfidfVectorizer(analyzer=lambda ws: ws, sublinear_tf=True, max_df=0.05, dtype=np.float32).fit_transform(words)
for members in table.with_row_index().group_by("thread").agg("index")["index"]:
    members = members.to_numpy()
    block = vectors[members]
    for start in range(0, len(members), 500):
        first = max(0, start - WINDOW)
        pairs = (block[start : start + 500] @ block[first : start + 500].T).tocoo()
        later, earlier = pairs.row + start, pairs.col + first
        keep = (pairs.data >= THRESHOLD) & (earlier < later) & (later - earlier <= WINDOW)
        later, earlier, cosine = later[keep], earlier[keep], pairs.data[keep]
        order = np.lexsort((-cosine, later))
        best = order[np.arange(len(order)) - np.searchsorted(later[order], later[order]) < MAX_LINK_COUNT]
        links.append(np.column_stack((members[later[best]], members[earlier[best]], cosine[best])))
replies, links = len(links[0]), np.vstack(links)
source, target = links[:, 0].astype(int), links[:, 1].astype(int)
weight = links[:, 2] * 2 ** (-np.abs(timestamps[source] - timestamps[target]) / 86400) + 1e-12
agrees = sentiment[source] == sentiment[target]
record_stage("link")

profiles = []
for end in np.linspace(0, count, PERIODS + 1)[1:].astype(int):
    inside = (source < end) & (target < end)
    graph = igraph.Graph(n=end, edges=np.column_stack((source[inside], target[inside])), directed=True)
    score = np.array(graph.pagerank(weights=weight[inside].tolist()))
    period_authors, receiver = authors[:end], authors[target[inside]]
    size = period_authors.max() + 1
    profile = np.log1p(
        np.column_stack(
            (
                np.bincount(period_authors, score * end, size),
                np.bincount(receiver, None, size),
                np.bincount(receiver, agrees[inside], size),
            )
        )
    )[np.unique(period_authors)]
    profiles.append(profile / np.maximum(profile.max(0), 1e-9))
record_stage("rank")

for profile in profiles:  # Equal points are merged first, or scikit-learn runs out of memory.
    points, repeats = np.unique(profile.round(2), axis=0, return_counts=True)
    DBSCAN(eps=0.08, min_samples=1).fit(points, sample_weight=repeats)
record_stage("cluster")

print(
    json.dumps(
        {
            "comments": count,
            "explicit": replies,
            "implicit": len(links) - replies,
            **seconds,
            "total": round(sum(seconds.values()), 3),
        }
    )
)
