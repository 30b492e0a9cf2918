#!/usr/bin/env python3
"""Keeps the Qt Linguist catalogues in step with the sources.

  catalogue.py check       fail if a string is untranslated or its placeholders differ
  catalogue.py update      add new strings to the .ts files, for Qt Linguist, and drop old ones
  catalogue.py missing     print what is untranslated as JSON: {source: {language: ""}}
  catalogue.py fill FILE   update, and take translations from such JSON; a plural is a list of two

The English catalogue holds only plurals. The command line speaks English alone, since scripts read it.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

HERE = Path(__file__).resolve().parent
SOURCES = [HERE.parent / folder for folder in ("engine", "widgets", "app/gui")]


def catalogues(folder: Path) -> dict[str, Path]:
    return {path.stem.removeprefix("ductus_"): path for path in sorted(folder.glob("ductus_*.ts"))}


def update(folder: Path) -> bool:
    """Returns whether lupdate understood the sources."""
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    headers = {header.parent for source in SOURCES for header in source.rglob("*.h")}
    command = [lupdate, "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext",
               "-disable-heuristic", "number", *(f"-I{path}" for path in sorted(headers)), *SOURCES]
    translated = catalogues(folder)
    subprocess.run([*command, "-pluralonly", "-ts", translated.pop("en")], check=True, capture_output=True)
    run = subprocess.run([*command, "-ts", *translated.values()], check=True, stderr=subprocess.PIPE, text=True)
    print(run.stderr, end="", file=sys.stderr)
    # A string that lupdate files under the wrong class is never looked up, however well it is translated.
    return not run.stderr


def forms(message: Element) -> list[Element]:
    translation = message.find("translation")
    return translation.findall("numerusform") or [translation]


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(\d+|n)", text))


def fault(message: Element) -> str | None:
    texts = [form.text or "" for form in forms(message)]
    if not all(texts) or message.find("translation").get("type") == "unfinished":
        return "untranslated"
    if any(placeholders(text) != placeholders(message.findtext("source")) for text in texts):
        return "placeholders differ"
    return None


def faults() -> tuple[bool, list[tuple[str, Element, str]]]:
    """What update() returns, and each fault with its language and message. The catalogues are not changed."""
    with tempfile.TemporaryDirectory() as scratch:
        for path in catalogues(HERE).values():
            shutil.copy(path, scratch)
        understood = update(Path(scratch))
        return understood, [(language, message, fault(message)) for language, path in catalogues(Path(scratch)).items()
                            for message in ElementTree.parse(path).iter("message") if fault(message)]


def fill(answers: dict[str, dict[str, str | list[str]]]) -> None:
    update(HERE)
    for language, path in catalogues(HERE).items():
        tree = ElementTree.parse(path)
        for message in tree.iter("message"):
            answer = answers.get(message.findtext("source"), {}).get(language)
            if answer:
                texts = answer if isinstance(answer, list) else [answer]
                for form, text in zip(forms(message), texts, strict=True):
                    form.text = text
                message.find("translation").attrib.pop("type", None)
        tree.write(path, encoding="utf-8")
    update(HERE)  # Back into Qt's own layout.


def main() -> int:
    match sys.argv[1:]:
        case ["check"]:
            understood, found = faults()
            for language, message, problem in found:
                print(f"{language}: {problem}: {message.findtext('source')}")
            return 0 if understood and not found else 1
        case ["update"]:
            update(HERE)
        case ["missing"]:
            blanks = {}
            for language, message, _ in faults()[1]:
                blank = ["", ""] if message.get("numerus") else ""
                blanks.setdefault(message.findtext("source"), {})[language] = blank
            print(json.dumps(blanks, ensure_ascii=False, indent=1))
        case ["fill", file]:
            fill(json.loads(Path(file).read_text(encoding="utf-8")))
        case _:
            print(__doc__, file=sys.stderr)
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
