"""Every figure of docs/seeing.md. It takes about half an hour."""

from benchmarks.seeing import accuracy, faint, insertions, scenes, speed, whole_scans, writing

if __name__ == "__main__":
    speed.measure()
    accuracy.measure()
    whole_scans.measure()
    writing.measure()
    scenes.measure()
    faint.measure()
    insertions.measure()
