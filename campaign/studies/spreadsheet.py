"""A study as CSV: a row for each run."""

import csv
from collections.abc import Iterator
from pathlib import Path

from campaign.studies.study import CASE_NAMES, SheetRow, Study
from campaign.studies.study_file import StudyFile

FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: str | float) -> str | float:
    """Quotes a text that begins like a formula, which a spreadsheet would otherwise run."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_SIGNS) else cell


def _rows(study: Study, study_file: StudyFile) -> Iterator[SheetRow]:
    for seed, run in study_file.runs():
        for name, case, result in zip(CASE_NAMES, study.cases, run, strict=False):
            yield {"seed": seed, **({"case": name} if study.what_if else {}), **case.row(result)}


def write_sheet(study: Study, study_file: StudyFile, path: Path) -> None:
    """Writes the file with a byte-order mark, without which Excel misreads accented names."""
    columns = dict.fromkeys(column for row in _rows(study, study_file) for column in row)
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(as_text, columns))
        for row in _rows(study, study_file):
            writer.writerow(as_text(row.get(column, "")) for column in columns)
