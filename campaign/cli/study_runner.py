"""Carries a study out: where it runs, where it is kept, and what is made of it."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import typer

from campaign.cli import study_json, study_tables
from campaign.cli.console import err, outlast_terminal, with_progress
from campaign.cli.exit_status import INTERRUPTED
from campaign.cli.what_if import Change, changes_in
from campaign.store.files import check_can_make, written_whole
from campaign.studies.batch import run_batch
from campaign.studies.cluster import run_on_cluster
from campaign.studies.spreadsheet import write_sheet
from campaign.studies.study import Case, Run, Study, StudyResults
from campaign.studies.study_file import StudyFile, open_study_file
from tactical.core.errors import SeasError
from tactical.core.names import harmless


@dataclass(frozen=True)
class StudyRunner:
    what_if: list[str]
    workers: int | None
    cluster: str | None
    file: Path | None
    csv: Path | None
    report: Path | None
    overwrite: bool

    def study(
        self, case: Callable[[Sequence[Change]], Case[Any]], seeds: range, as_json: bool
    ) -> None:
        changes = changes_in(self.what_if)
        cases = (case([]), case(changes)) if changes else (case([]),)
        study = Study(cases, seeds, [harmless(text.strip()) for text in self.what_if])
        self._check()
        if self.file or self.csv or self.report:
            outlast_terminal()
        listed = cases[0].noun == "campaign" and (as_json or len(seeds) <= study_tables.MOST_ROWS)
        kept = self.file or self.csv or listed
        with open_study_file(study, self.file) if kept else nullcontext() as study_file:
            findings = self._play(study, study_file)
            self._write_files(findings, study_file)  # first, since printing may fail
            games = study_file if listed else None
            (study_json.print_document if as_json else study_tables.print_findings)(findings, games)

    def _write_files(self, findings: StudyResults, study_file: StudyFile | None) -> None:
        if self.csv and study_file:
            with written_whole(self.csv, self.overwrite) as draft:
                write_sheet(findings.study, study_file, draft)
        if self.report:
            from campaign.studies.report import report

            with written_whole(self.report, self.overwrite) as draft:
                draft.write_text(report(findings), encoding="utf-8")

    def _check(self) -> None:
        """Checks the options and the file names first, so that a typing mistake loses no work."""
        if self.cluster is not None and self.workers:
            raise SeasError("Give --workers or --cluster, but not both.")
        if self.overwrite and not (self.csv or self.report):
            raise SeasError("--overwrite goes with --csv or --report, whose files it replaces.")
        paths = [os.path.realpath(path) for path in (self.file, self.csv, self.report) if path]
        if len(set(map(os.path.normcase, paths))) < len(paths):
            raise SeasError("--file, --csv and --report each need a file of their own.")
        for path in filter(None, [self.csv, self.report]):
            check_can_make(path, self.overwrite)

    def _play(self, study: Study, study_file: StudyFile | None) -> StudyResults:
        findings, seeds = StudyResults(study), study.seeds
        try:
            for _, run in study_file.runs() if study_file else ():
                findings.add(run)
            if findings.runs:
                err.print(f"Resumed, with {findings.runs:,} of {len(seeds):,} already played.")
            if left := seeds[findings.runs :]:
                with closing(self._batch(study, left)) as batch:
                    for seed, run in zip(left, self._shown(study, batch, len(left)), strict=True):
                        if study_file:
                            study_file.add(seed, run)
                        findings.add(run)
        except KeyboardInterrupt:
            advice = "The same command goes on." if self.file else "With --file, it could go on."
            err.print(f"Stopped after {findings.runs:,} of {len(seeds):,}. {advice}")
            raise typer.Exit(INTERRUPTED) from None
        return findings

    def _batch(self, study: Study, seeds: range) -> Generator[Run, None, None]:
        if self.cluster is not None:
            return run_on_cluster(study.play, seeds, self.cluster)
        return run_batch(study.play, seeds, self.workers)

    @staticmethod
    def _shown(study: Study, batch: Iterator[Run], count: int) -> Iterator[Run]:
        return with_progress(batch, count, f"{study.cases[0].noun.capitalize()}s")
