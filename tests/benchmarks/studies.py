#!/usr/bin/env python3
"""Measures what `ductus-cli evaluate` cannot. Prints one line of JSON; rates are percentages.

  studies.py compare SET   300 same-author and 300 different-author pairs, each compared with no case around it
  studies.py audit SET     a class of the first 120 authors: honest, then with an outsider's file planted in every fourth
"""

import csv
import json
import math
import random
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

TOOL = Path(__file__).resolve().parents[2] / "build/bin/ductus-cli"
Authors = list[list[Path]]


def run(*arguments: str | Path) -> str:
    return subprocess.run([TOOL, *arguments], check=True, capture_output=True, text=True).stdout


def log10_lr(pair: list[Path]) -> float:
    """No opinion counts as a ratio of 1."""
    return json.loads(run("compare", *pair, "--json"))["log10_lr"] or 0


def compare(authors: Authors, draw: random.Random) -> dict[str, float]:
    with ThreadPoolExecutor(2) as pool:
        same = list(pool.map(log10_lr, [draw.sample(draw.choice(authors), 2) for _ in range(300)]))
        different = list(pool.map(log10_lr, [list(map(draw.choice, draw.sample(authors, 2))) for _ in range(300)]))
    return {"cllr": (mean(math.log2(1 + 10**-s) for s in same) + mean(math.log2(1 + 10**s) for s in different)) / 2,
            "false_links": 100 * mean(s >= 2 for s in different),
            "false_exclusions": 100 * mean(s <= -2 for s in same)}


def flagged(authors: Authors) -> set[tuple[int, int]]:
    """Each flagged file, as its author's index and its own."""
    with tempfile.TemporaryDirectory() as case:
        for author, files in enumerate(authors):
            Path(case, "known", str(author)).mkdir(parents=True)
            for index, file in enumerate(files):
                shutil.copyfile(file, Path(case, "known", str(author), f"{index}{file.suffix}"))
        rows = csv.DictReader(run("audit", case).splitlines())
        return {(int(row["author"]), int(Path(row["file"]).stem)) for row in rows if row["flagged"] == "yes"}


def audit(authors: Authors, draw: random.Random) -> dict[str, float]:
    students, outsiders = authors[:120], authors[120:]
    accused = {author for author, _ in flagged(students)}
    planted = found = 0
    for first in range(4):
        cheats = range(first, len(students), 4)
        handed_in = [files.copy() for files in students]
        for cheat, outsider in zip(cheats, draw.sample(outsiders, len(cheats))):
            handed_in[cheat][0] = draw.choice(outsider)
        planted += len(cheats)
        found += len(flagged(handed_in) & {(cheat, 0) for cheat in cheats})
    return {"honest_authors_flagged": 100 * len(accused) / len(students), "planted_found": 100 * found / planted}


if __name__ == "__main__":
    studies = {"compare": compare, "audit": audit}
    if len(sys.argv) != 3 or sys.argv[1] not in studies:
        sys.exit(__doc__)
    labelled = [sorted(home.iterdir()) for home in sorted(Path(sys.argv[2]).iterdir())]
    print(json.dumps({name: round(value, 3) for name, value in studies[sys.argv[1]](labelled, random.Random(1)).items()}))
