"""Every figure of docs/seeing.md. It takes about half an hour."""

from benchmarks.seeing import accuracy, insertions, scenes, speed

if __name__ == "__main__":
    speed.measure()
    accuracy.measure()
    scenes.measure()
    insertions.measure()
