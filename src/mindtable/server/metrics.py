"""Prometheus metrics. They are totals only: no table, name or address."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from mindtable.server.hall import Hall


class _HallCollector(Collector):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def collect(self) -> Iterator[Metric]:
        hall, store = self._hall, self._hall.store
        in_play = sum(live.in_play for live in hall.tables.values())
        for kind, name, meaning, value in (
            (GaugeMetricFamily, "tables_loaded", "Tables in memory.", len(hall.tables)),
            (GaugeMetricFamily, "tables_in_play", "Those with a game under way.", in_play),
            (GaugeMetricFamily, "open_sockets", "Open WebSockets.", hall.limiter.open_sockets),
            (CounterMetricFamily, "moves", "Moves stored by this process.", store.moves_stored),
            (CounterMetricFamily, "storage_failures", "Failed transactions.", store.failures),
        ):
            yield kind(f"mindtable_{name}", meaning, value=value)


def report(hall: Hall) -> bytes:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_HallCollector(hall))
    return generate_latest(registry)
