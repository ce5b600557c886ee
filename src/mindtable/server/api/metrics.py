"""Prometheus metrics. They are totals only: no table, name or address."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from mindtable.server.live.registry import Registry


class _TableCollector(Collector):
    def __init__(self, registry: Registry) -> None:
        self._registry = registry

    def collect(self) -> Iterator[Metric]:
        registry, store = self._registry, self._registry.store
        in_play = sum(live.in_play for live in registry.tables.values())
        covered = registry.bot_pool.covered
        lost = registry.pools.failures
        waiting = sum(pool.waiting for pool in registry.pools.all)
        for kind, name, meaning, value in (
            (GaugeMetricFamily, "tables_loaded", "Tables in memory.", len(registry.tables)),
            (GaugeMetricFamily, "tables_in_play", "Those with a game under way.", in_play),
            (GaugeMetricFamily, "open_sockets", "Open WebSockets.", registry.limiter.open_sockets),
            (CounterMetricFamily, "moves", "Moves stored by this process.", store.moves_stored),
            (CounterMetricFamily, "storage_failures", "Failed transactions.", store.failures),
            (CounterMetricFamily, "covered_moves", "Moves made for late or unready bots.", covered),
            (CounterMetricFamily, "worker_failures", "Workers lost.", lost),
            (GaugeMetricFamily, "jobs_waiting", "Jobs that wait for a worker.", waiting),
        ):
            yield kind(f"mindtable_{name}", meaning, value=value)


def report(registry: Registry) -> bytes:
    collectors = CollectorRegistry()
    ProcessCollector(registry=collectors)
    collectors.register(_TableCollector(registry))
    return generate_latest(collectors)
