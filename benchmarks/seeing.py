"""Every figure of docs/seeing.md. It takes about half an hour."""

from benchmarks import seeing_accuracy, seeing_insertions, seeing_scenes, seeing_speed

if __name__ == "__main__":
    seeing_speed.measure()
    seeing_accuracy.measure()
    seeing_scenes.measure()
    seeing_insertions.measure()
