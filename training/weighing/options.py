"""The command-line inputs of everything that is fitted on doodles and emoji."""

import argparse
from pathlib import Path


def parser_with_pictures(prog: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=prog, description=description)
    parser.add_argument("drawings", type=Path, help="the file that the sketch network was trained on")
    parser.add_argument("--line-font", type=Path, required=True, help="Symbola")
    parser.add_argument("--colour-font", type=Path, required=True, help="Noto Color Emoji")
    return parser
