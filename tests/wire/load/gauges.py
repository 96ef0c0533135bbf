"""What Linux tells of a bot's processes: their processor time and their memory."""

import asyncio
import os
from collections import Counter
from pathlib import Path
from time import process_time

from tests.wire.process import family

MAIN, STAND_IN = "main", "the stand-in"
_TICKS = os.sysconf("SC_CLK_TCK")


def _status(pid):
    """Return the fields of `stat` from the third on."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _job(pid, process):
    if pid == process.pid:
        return MAIN
    if int(_status(pid)[16]) > os.nice(0):
        return "background"
    return "drawing" if "_imagingft" in Path(f"/proc/{pid}/maps").read_text() else "thinking"


def _by_job(process, values):
    totals = Counter()
    for pid, value in values.items():
        totals[_job(pid, process)] += value
    return totals


class Stopwatch:
    """The processor time of a bot's processes, and of this one, from now on."""

    def __init__(self, process):
        self._process = process
        self._own, self._theirs = process_time(), self._used()

    def _used(self):
        return {pid: sum(map(int, _status(pid)[11:13])) / _TICKS for pid in family(self._process)}

    def read(self):
        """Return the seconds by job."""
        since = {pid: used - self._theirs.get(pid, 0) for pid, used in self._used().items()}
        return {**_by_job(self._process, since), STAND_IN: process_time() - self._own}


class Memory:
    """The megabytes of a bot and its workers, read twice a second, with shared pages once."""

    def __init__(self, process):
        self._process = process
        self.latest, self.at_peak, self.summed = 0, Counter(), 0
        """The last counts shared pages for each process, as adding up what `ps` shows would."""

    async def watch(self):
        while True:
            pss, rss = self._read()
            self.latest, self.summed = round(sum(pss.values())), max(self.summed, sum(rss.values()))
            if sum(pss.values()) > self.at_peak.total():
                self.at_peak = _by_job(self._process, pss)
            await asyncio.sleep(0.5)

    def _read(self):
        texts = {p: Path(f"/proc/{p}/smaps_rollup").read_text() for p in family(self._process)}
        return [
            {p: int(t.partition(f"\n{field}:")[2].split()[0]) / 1024 for p, t in texts.items()}
            for field in ("Pss", "Rss")
        ]


def stolen():
    """Return the seconds of processor time that other tenants of the host have taken so far."""
    return int(Path("/proc/stat").read_text().split()[8]) / _TICKS
