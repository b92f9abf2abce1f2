"""Accounts for every paper of a day."""

from collections import Counter
from collections.abc import Sequence

from paperday.records import Day, Failure, Ledger, Paper, Usage

PENDING = ("waiting", "budget", "deadline", "batched")
"""Reasons that are delays, not failures."""
SPENT = ("refused", "cut_off", "bad_reply", "wrong_language", "too_long")
"""Failures that lie with the paper or the reply, and so may be paid for each time."""
MAX_ATTEMPTS = 3


def will_retry(failure: Failure) -> bool:
    return failure.reason not in ("refused", "expired") and failure.attempts < MAX_ATTEMPTS


def account(day: Day, papers: Sequence[Paper], usage: Usage) -> Ledger:
    """`papers` are the members whose records could be read."""
    reasons = Counter({"damaged": len(day.members) - len(papers)})
    settled: Counter[str] = Counter()
    for paper in papers:
        if paper.failure:
            reasons[paper.failure.reason] += 1
        elif paper.analysis:
            settled["analysed"] += 1
        elif not day.selected or paper.id in day.chosen:
            reasons["waiting"] += 1
        else:
            settled["listed" if paper.triage and paper.triage.domains else "out_of_scope"] += 1
    pending = sum(reasons[reason] for reason in PENDING)
    return Ledger(
        analysed=settled["analysed"],
        listed=settled["listed"],
        out_of_scope=settled["out_of_scope"],
        failed=reasons.total() - pending,
        pending=pending,
        reasons=dict(sorted((+reasons).items())),
        usage=usage,
    )
