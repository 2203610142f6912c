"""Prometheus metrics. All are read from the database and Redis, so one scrape covers every machine."""

import hmac
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db.models import Count, Min, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from reproductions import queues
from reproductions.models import Run
from triage.ingest import deliveries
from triage.models import Delivery, GitHubJob
from triage.pipeline import intake


@login_not_required
@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404("Set TFREPRO_METRICS_TOKEN to serve metrics.")
    given = request.headers.get("Authorization", "").encode()
    if not hmac.compare_digest(given, f"Bearer {settings.METRICS_TOKEN}".encode()):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    (registry := CollectorRegistry()).register(_Install())
    return HttpResponse(generate_latest(registry), CONTENT_TYPE_LATEST)


class _Install(Collector):
    """Collects the install's metrics. All are gauges, since deleting an issue takes its runs away."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        present, now = queues.workers(), timezone.now()
        serving = Counter(it.queue for it in present or [] if not it.sandbox_fault)
        yield _gauge("redis_up", "Whether Redis answers.", present is not None)
        yield _gauges("workers", "Workers that can work.", ["queue"], {(it,): serving[it] for it in queues.TASKS})
        hung = [] if present is None else queues.hung()
        yield _gauge("hung", "Kinds of process that make no progress, and are about to be replaced.", len(hung))
        yield _counts("runs", "Runs.", Run.objects.all(), "kind", "state")
        verdicts = Run.objects.filter(kind=Run.Kind.VERDICT, state=Run.State.FINISHED)
        yield _counts("verdicts", "Verdicts given.", verdicts, "verdict")
        new = Run.objects.filter(state=Run.State.QUEUED, priority=Run.Priority.NEW, due_at__lte=now)
        yield _gauge("run_wait_seconds", "How long the oldest new issue's run has been due.", _age(new, "due_at", now))
        waiting = deliveries.waiting()
        yield _gauge("deliveries_waiting", "Deliveries that are not yet processed.", waiting.count())
        yield _gauge("delivery_wait_seconds", "How long the oldest has waited.", _age(waiting, "received_at", now))
        failed = Delivery.objects.exclude(fault="").exclude(processed_at=None)
        yield _gauge("deliveries_failed", "Deliveries that were given up.", failed.count())
        yield _gauge("issues_unread", "Issues that wait to be read.", intake.waiting().count())
        yield _counts("errands", "Jobs that wait for GitHub.", GitHubJob.objects.all(), "kind")
        yield _gauge("errands_held_up", "Jobs whose last try failed.", GitHubJob.objects.exclude(fault="").count())


def _gauge(name: str, meaning: str, value: float) -> GaugeMetricFamily:
    return _gauges(name, meaning, [], {(): value})


def _gauges(name: str, meaning: str, labels: list[str], values: Mapping[Any, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"tfrepro_{name}", meaning, labels=labels)
    for key, value in values.items():
        family.add_metric(key, value)
    return family


def _counts(name: str, meaning: str, rows: QuerySet[Any], *fields: str) -> GaugeMetricFamily:
    groups = rows.order_by().values_list(*fields).annotate(Count("pk"))
    return _gauges(name, meaning, list(fields), {it[:-1]: it[-1] for it in groups})


def _age(rows: QuerySet[Any], field: str, now: datetime) -> float:
    oldest: datetime = rows.aggregate(it=Min(field))["it"] or now
    return (now - oldest).total_seconds()
