"""Time the rules and the pictures against their targets."""

from statistics import median, quantiles
from time import perf_counter

from bot.cli.output import print_table
from tests.antares import workload as antares
from tests.deities import workload as deities
from tests.siege import workload as siege

WORKLOADS = [siege, antares, deities]
REPEATS = 3


def seconds(job):
    start = perf_counter()
    job()
    return perf_counter() - start


def row(name, values, target, unit):
    middle, high = median(values), quantiles(values, n=20, method="inclusive")[-1]
    verdict = "met" if middle <= target else "MISSED"
    return (
        name,
        len(values),
        *(f"{float(f'{v:.3g}'):g} {unit}" for v in (middle, high, target)),
        verdict,
    )


def main():
    rows = []
    for workload in WORKLOADS:
        for name, jobs, target_ms, target_kb in workload.measures():
            # This first pass also warms the caches of sprites, as a running bot has.
            results = [job() for job in jobs]
            times = [1000 * seconds(job) for _ in range(REPEATS) for job in jobs]
            scale, unit = (1000, "µs") if target_ms <= 1 else (1, "ms")
            rows.append(row(name, [scale * time for time in times], scale * target_ms, unit))
            if target_kb:
                sizes = [len(picture.data) / 1000 for picture in results]
                rows.append(row(f"{name}, size", sizes, target_kb, "KB"))
    print_table(("Measure", "Runs", "Median", "95th percentile", "Target", ""), rows)
