"""Answers one day's requests: from the journal when they were paid for before, else from a model."""

import hashlib
import re
import time
from collections.abc import Callable
from functools import partial

from paperday.llm.budget import Budget
from paperday.llm.models import Models
from paperday.llm.prices import Price
from paperday.llm.provider import BatchProvider, Completion, Order, TooLong, Unanswered
from paperday.llm.replies import decode
from paperday.llm.request import ModelFailure, R, Reply, Request
from paperday.records import Call, Usage

RETRY_WAITS = (5.0, 30.0)
LONGEST_WAIT = 120.0
GIVE_UP_AFTER = 3
"""Unanswered calls in a row, after which a model is left alone for the run."""
_WORTH_WAITING_FOR = ("rate_limited", "overloaded", "unreachable")


class Caller:
    def __init__(self, models: Models, budget: Budget, out_of_time: Callable[[], bool] = lambda: False) -> None:
        self.models, self.budget, self._out_of_time = models, budget, out_of_time
        self._queued: dict[int, tuple[str, Order]] = {}
        self.insist = False
        """Ask again even what a model has refused. Refusals are billed."""

    def __call__(self, request: Request[R]) -> Reply[R]:
        key = hashlib.sha256(f"{request.subject}\0{request.system}\0{request.user}".encode()).hexdigest()[:20]
        if reply := self._recall(request, key):
            return reply
        models = self.models
        first = models.strong if request.strong else models.cheap
        try:
            return self._ask(request, key, first)
        except ModelFailure as failure:
            second = models.cheap if failure.reason == "budget" else models.fallback
            if second in (None, first) or failure.reason in ("deadline", "batched", "too_long", "unauthorized"):
                raise
            return self._ask(request, key, str(second))

    def submit_batch(self) -> None:
        """Send the requests that were put by for a batch."""
        queued, self._queued = self._queued, {}
        if not queued or not isinstance(self.models.provider, BatchProvider):
            return
        for place in queued:
            self.budget.settle(place, outcome="sent")
        try:
            batch = self.models.provider.submit(dict(queued.values()))
        except Unanswered as failure:
            for place in queued:
                self._settle_unanswered(place, failure)
            raise self._without_key(failure) from None
        for place in queued:
            self.budget.settle(place, outcome="batched", batch=batch)

    def collect_batches(self) -> None:
        """Move the results of finished batches into the journal, where their requests will find them."""
        waiting: dict[str, dict[str, int]] = {}
        for place, call in enumerate(self.budget.journal.calls):
            if call.outcome == "queued":  # The run that queued it died before sending anything.
                self.budget.settle(place, outcome="unsent", usage=Usage())
            elif call.outcome == "batched" and call.batch:
                waiting.setdefault(call.batch, {})[call.key] = place
        if not isinstance(self.models.provider, BatchProvider):
            return
        for batch, places in waiting.items():
            try:
                results = self.models.provider.collect(batch)
            except Unanswered as failure:
                if failure.reason != "rejected":
                    raise self._without_key(failure) from None
                results = iter(())  # Results are kept for 29 days.
            if results is None:
                continue
            for key, completion in results:
                if key in places:
                    self._settle(places.pop(key), completion, batched=True)
            for place in places.values():
                self.budget.settle(place, outcome="expired")

    def _recall(self, request: Request[R], key: str) -> Reply[R] | None:
        for place, call in enumerate(self.budget.journal.calls):
            # A batch is waited for even if the request has changed since, or the paper would be paid for twice.
            if call.outcome == "batched" and (call.subject, call.step) == (request.subject, request.step):
                raise ModelFailure("batched")
            if call.key == key and call.reply is not None and call.outcome == "ok":
                try:
                    return self._accept(request, place)
                except ModelFailure:
                    if not self.models.fallback:
                        raise
        return None

    def _ask(self, request: Request[R], key: str, model: str) -> Reply[R]:
        label, schema = f"{request.subject}.{request.step}", request.schema.model_json_schema()
        order = Order(label, model, request.system, request.user, schema, request.max_tokens)
        price = self.models.prices[model]
        call = partial(Call, subject=request.subject, step=request.step, key=key, model=model)
        earlier = [made for made in self.budget.journal.calls if (made.key, made.model) == (key, model)]
        if not self.insist and any(made.outcome == "refused" for made in earlier):
            raise ModelFailure("refused", f"by {model}")
        # What failed in a batch is asked directly, where its error can be told and its attempts counted.
        batchable = request.batchable and not any(made.batch for made in earlier)
        if batchable and self.models.batch and isinstance(self.models.provider, BatchProvider):
            place = self.budget.book(call(outcome="queued", usage=Usage(usd=price.of(order.most_tokens, True).usd)))
            self._queued[place] = (key, order)
            raise ModelFailure("batched")
        waits = list(RETRY_WAITS)
        while True:
            try:
                place = self._send(order, call(outcome="sent", usage=Usage(usd=price.of(order.most_tokens).usd)))
                return self._accept(request, place)
            except Unanswered as failure:
                if failure.reason not in _WORTH_WAITING_FOR or failure.billed or not waits:
                    raise self._give_up(model, failure) from None
                wait = min(max(waits.pop(0), failure.retry_after), LONGEST_WAIT)
                time.sleep(wait if self.models.patient else 0)

    def _send(self, order: Order, call: Call) -> int:
        self._check_open(order.model)
        place = self.budget.book(call)
        try:
            self._check_open(order.model)  # Booking may have waited.
        except ModelFailure:
            self.budget.settle(place, outcome="unsent", usage=Usage())
            raise
        try:
            completion = self.models.provider.complete(order)
            self._settle(place, completion)
        except Unanswered as failure:
            self._settle_unanswered(place, failure)
            raise
        except BaseException:
            self.budget.settle(place)  # Other threads may be waiting for this call.
            raise
        self.models.failures_in_a_row.pop(order.model, None)
        if completion.failure:
            raise completion.failure
        return place

    def _check_open(self, model: str) -> None:
        if self._out_of_time():
            raise ModelFailure("deadline")
        failures = self.models.failures_in_a_row.get(model, [])
        if len(failures) >= GIVE_UP_AFTER or any(failure.reason == "unauthorized" for failure in failures):
            raise self._without_key(failures[-1])  # The run has stopped calling this model, for this cause.

    def _give_up(self, model: str, failure: Unanswered) -> ModelFailure:
        if isinstance(failure, TooLong):
            self.models.context_tokens = failure.context_tokens or self.models.context_tokens
        else:
            for name in self.models.prices if failure.reason == "unauthorized" else (model,):
                self.models.failures_in_a_row.setdefault(name, []).append(failure)
        return self._without_key(failure)

    def _settle(self, place: int, completion: Completion, batched: bool = False) -> None:
        call = self.budget.journal.calls[place]
        price: Price | None = self.models.prices.get(call.model)
        usage = price.of(completion.tokens, batched) if price and completion.tokens else call.usage
        if completion.failure:
            self.budget.settle(place, outcome=completion.failure.reason, usage=usage)
        else:
            text = self._redact(completion.text).encode(errors="replace").decode()
            self.budget.settle(place, outcome="ok", usage=usage, reply=text)

    def _settle_unanswered(self, place: int, failure: Unanswered) -> None:
        booked = self.budget.journal.calls[place].usage
        self.budget.settle(place, outcome=failure.reason, usage=booked if failure.billed else Usage())

    def _accept(self, request: Request[R], place: int) -> Reply[R]:
        call = self.budget.journal.calls[place]
        try:
            value = decode(call.reply or "", request.schema)
            if request.accept:
                request.accept(value)
        except ModelFailure as failure:
            self.budget.settle(place, outcome=failure.reason, reply=None)
            raise
        return Reply(value, call.model, call.usage)

    def _without_key(self, failure: ModelFailure) -> ModelFailure:
        """Some servers quote the key, whole or in part, when they reject it."""
        detail = re.sub(r"\bsk-[\w*.-]{6,}", "[key]", self._redact(failure.detail))
        return ModelFailure(failure.reason, detail[:300])

    def _redact(self, text: str) -> str:
        # A very short key is a local server's placeholder, and may be an ordinary word.
        return text.replace(self.models.key, "[key]") if len(self.models.key) >= 8 else text
