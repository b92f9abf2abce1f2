import csv
import datetime as dt
import gzip
import json
import re

import pytest

from paperday.records import Paper
from paperday.selection import triage
from tests.selection.papers import folder


@pytest.fixture(scope="module")
def found(shared):
    results = {}
    for date in (dt.date(2026, 3, 2), dt.date(2026, 3, 6)):
        with gzip.open(shared / "arxiv" / "days" / f"{date}.jsonl.gz", "rt", encoding="utf-8") as file:
            lines = list(map(json.loads, file))
        papers = [Paper(date=date, **{key: line[key] for key in line.keys() - {"comment"}}) for line in lines]
        results |= {paper.id: paper.triage for paper in triage(papers, folder()).papers}
    return results


def test_the_papers_of_the_sample_briefs_get_a_domain(shared, found):
    briefs = " ".join(path.read_text(encoding="utf-8") for path in (shared / "samples").glob("brief-*.txt"))
    ids = set(re.findall(r"\d{4}\.\d{5}", briefs))
    assert len(ids) == 14
    assert sum(bool(found[paper_id].domains) for paper_id in ids) >= 12


def test_the_picks_drew_far_more_attention_than_the_rest(shared, found):
    with (shared / "labels" / "attention.tsv").open(encoding="utf-8", newline="") as file:
        noticed = {row["id"] for row in csv.DictReader(file, delimiter="\t") if row["noticed"] == "1"}
    picks = {paper_id for paper_id, result in found.items() if (result.tier or 0) > 1}
    assert len(picks) == 16
    assert len(picks & noticed) / len(picks) > 5 * len(found.keys() & noticed) / len(found)
