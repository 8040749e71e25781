"""Fails unless every catalogue here translates exactly the text that the sources have."""
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent


def entries_of(catalogue: Path) -> dict[str, str]:
    """Each source with its translation, which is empty if it is unfinished."""
    entries = {}
    for message in ElementTree.parse(catalogue).iter("message"):
        is_finished = message.find("translation[@type]") is None
        translation = message.findtext("translation", "") if is_finished else ""
        entries[message.findtext("source", "")] = translation
    return entries


def marks_in(text: str) -> Counter[str]:
    """What a translation must keep: placeholders, the mnemonic and line breaks."""
    return Counter(mark.replace("L", "") for mark in re.findall(r"%L?\d|&|\n|\[\*\]", text))


def faults_of(catalogue: Path, sources: set[str]) -> list[str]:
    entries = entries_of(catalogue)
    faults = [f"not translated: {text!r}" for text in sorted(sources) if not entries.get(text)]
    faults += [f"no longer used: {text!r}" for text in entries if text not in sources]
    faults += [f"other placeholders or mnemonics: {text!r}" for text, translation in entries.items()
               if translation and marks_in(text) != marks_in(translation)]
    return [f"{catalogue.name}: {fault}" for fault in faults]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder) / "formwright_de.ts"
        done = subprocess.run([HERE / "extract", fresh], check=True, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        sources = set(entries_of(fresh))
    faults = done.stdout.splitlines()  # lupdate only warns of text that it cannot place.
    for catalogue in sorted(HERE.glob("formwright_*.ts")):
        faults += faults_of(catalogue, sources)
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
