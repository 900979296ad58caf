"""A process's descendants and what they use, read from Linux's /proc."""

import os
from contextlib import suppress
from pathlib import Path


def _status(pid):
    """The fields after the command's name, from the state on. None once it has ended."""
    with suppress(OSError):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return fields if fields and fields[0] != "Z" else None
    return None


def is_running(pid):
    return _status(pid) is not None


def descendants(pid, running=""):
    """Those whose command line holds `running`."""
    statuses = {int(path.name): _status(path.name) for path in Path("/proc").glob("[0-9]*")}
    family = [pid]
    for parent in family:
        family += [child for child, fields in statuses.items() if fields and int(fields[1]) == parent]
    return [child for child in family[1:] if running in _command(child)]


def _command(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_text()
    return ""


def cpu_seconds(pid):
    """With its descendants', ended ones included."""
    statuses = filter(None, map(_status, [pid, *descendants(pid)]))
    return sum(int(ticks) for fields in statuses for ticks in fields[11:15]) / os.sysconf("SC_CLK_TCK")


def memory_mb(pid, measure):
    """With its descendants'. "Rss" counts a shared library in each of them, and "Pss" once."""
    total_kb = 0
    for member in [pid, *descendants(pid)]:
        with suppress(OSError):
            lines = Path(f"/proc/{member}/smaps_rollup").read_text().splitlines()
            total_kb += sum(int(line.split()[1]) for line in lines if line.startswith(f"{measure}:"))
    return total_kb / 1024
