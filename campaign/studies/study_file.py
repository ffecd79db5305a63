"""A study's file: a line that says which study it is, and then a line for each seed played."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, Literal

from pydantic import TypeAdapter, ValidationError

from campaign.store.files import quoted, reporting_file_errors
from campaign.studies.edition import ReleaseDigest, this_edition
from campaign.studies.study import Run, Study
from tactical.core.datafiles import Model
from tactical.core.errors import SeasError
from tactical.core.names import harmless, listed

LONGEST_LINE = 10_000_000  # bytes; the largest battle allowed takes under a tenth of it


class StudyHeader(Model):
    """The first line of the file. It leaves out the number of runs, so that a study can be
    extended."""

    study: Literal["Thirteen Seas"] = "Thirteen Seas"
    edition: ReleaseDigest
    first_seed: int
    cases: tuple[dict[str, str], ...]

    def difference_from(self, other: "StudyHeader") -> str:
        """Returns a clause that says how this study differs, or "" if it does not."""
        if difference := self.edition.difference_from(other.edition):
            return f"it was made with {difference}"
        if self.first_seed != other.first_seed:
            return f"its first seed is {self.first_seed}"
        if len(self.cases) != len(other.cases):
            return "it has a what-if" if len(self.cases) > 1 else "it has no what-if"
        for whose, mine, theirs in zip(
            ("it", "its what-if"), self.cases, other.cases, strict=False
        ):
            if mine["Game"] != theirs["Game"]:
                return f'{whose} is of "{mine["Game"]}"'
            if differing := [key for key in mine | theirs if mine.get(key) != theirs.get(key)]:
                return f"{whose} has another value for {listed(differing)}"
        return ""


class StudyFile:
    def __init__(self, study: Study, file: IO[bytes], path: Path) -> None:
        self._study, self._file, self._path = study, file, path
        results: Any = tuple.__class_getitem__(tuple(case.result_type for case in study.cases))
        self._lines: TypeAdapter[tuple[int, Run]] = TypeAdapter(tuple[int, results])
        cases = [{"Game": c.title(), **c.settings(), **c.digests()} for c in study.cases]
        self._begin_or_resume(
            StudyHeader(edition=this_edition(), first_seed=study.seeds[0], cases=tuple(cases))
        )

    def runs(self) -> Iterator[tuple[int, Run]]:
        """Yields each seed of the study that the file has, with its results. A last line that was
        cut off is removed from the file."""
        wanted = self._study.seeds
        self._file.seek(self._start)
        number = 1
        while wanted and (line := self._line()):
            number += 1
            if not line.endswith(b"\n") and len(line) < LONGEST_LINE:
                with reporting_file_errors("write", self._path):
                    self._file.truncate(self._file.tell() - len(line))
            elif line.strip():
                seed, run = self._parse(line, number, wanted[0])
                if seed == wanted[0]:  # an earlier one comes of running a study twice at once
                    wanted = wanted[1:]
                    yield seed, run

    def add(self, seed: int, run: Run) -> None:
        self._write(self._lines.dump_json((seed, run), exclude_defaults=True) + b"\n")

    def _begin_or_resume(self, header: StudyHeader) -> None:
        own = header.model_dump_json().encode() + b"\n"
        self._file.seek(0)
        first = self._line()
        if first != own and own.startswith(first):
            self._file.truncate(0)
            self._write(own)
        else:
            self._check(first, header)
        self._start = self._file.tell()

    def _check(self, line: bytes, header: StudyHeader) -> None:
        name = quoted(self._path)
        try:
            difference = StudyHeader.model_validate_json(
                line.removeprefix(codecs.BOM_UTF8)
            ).difference_from(header)
        except (ValidationError, KeyError):
            raise SeasError(f"{name} is not a study's file. Give another name.") from None
        if difference:
            raise SeasError(
                f"{name} holds another study: {harmless(difference)}. Give another name."
            )

    def _parse(self, line: bytes, number: int, latest: int) -> tuple[int, Run]:
        try:
            seed, run = self._lines.validate_json(line)
            if seed <= latest:
                return seed, run
        except ValidationError:
            pass
        raise SeasError(
            f"Line {number} of {quoted(self._path)} is damaged. "
            "Delete it and all after it, and the study will go on from there."
        )

    def _line(self) -> bytes:
        with reporting_file_errors("read", self._path):
            return self._file.readline(LONGEST_LINE)

    def _write(self, line: bytes) -> None:
        with reporting_file_errors("write", self._path):
            self._file.seek(0, os.SEEK_END)
            self._file.write(line)
            self._file.flush()


@contextmanager
def open_study_file(study: Study, path: Path | None) -> Iterator[StudyFile]:
    """Opens the file. With no path it opens a temporary one, which is deleted when closed."""
    shown = path or Path("a temporary file")
    with reporting_file_errors("open", shown):
        file = path.open("a+b") if path else TemporaryFile()  # noqa: SIM115
    try:
        yield StudyFile(study, file, shown)
    finally:
        with reporting_file_errors("write", shown):
            file.close()
