"""The base class of the commands that import a map or a roster."""

from abc import abstractmethod
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from akeras.engine.documents import Document
from akeras.engine.encodings import ONE_BYTE
from akeras.engine.refusals import Malformed
from akeras.engine.text import listed, say
from akeras.table.files import as_json, as_yaml, read_bytes
from akeras.table.management.base import TableCommand
from akeras.workshop.importers.job import LARGEST_UPLOAD, AnswerNeeded, ImportJob

# Questions that have a flag of their own.
FLAGS = ("layer", "names", "sheet", "groups", "marks", "gap", "encoding")
LIST_FLAGS = ("leave-out", "keep")


class ImportCommand(TableCommand):
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--json", action="store_true", help="JSON instead of YAML")
        parser.add_argument("--sheet", help="the sheet of a workbook")
        parser.add_argument("--encoding", choices=ONE_BYTE, help="that of a CSV whose accents come out wrong")
        parser.add_argument(
            "--answer", action="append", metavar="WORD=MEANING", help="settles a doubt; may be repeated"
        )

    @abstractmethod
    def read(self, raw: bytes, job: ImportJob, **options: Any) -> Document: ...

    def handle(self, *args: Any, **options: Any) -> None:
        given = (answer.rpartition("=") for answer in options["answer"] or ())
        answers = {word.casefold(): meaning for word, _, meaning in given}
        for flag in LIST_FLAGS:
            answers[flag] = "\n".join(options.get(flag.replace("-", "_")) or ())
        job = ImportJob(answers | {flag: options[flag] for flag in FLAGS if options.get(flag) is not None})
        file = options["file"]
        try:
            document = self.read(read_bytes(file, LARGEST_UPLOAD), job, **options)
        except AnswerNeeded as doubt:
            key, choices = doubt.choice.key, listed(filter(None, doubt.choice.options))
            flag = f"--{key} …" if key in FLAGS else f'--answer "{key}=…"'
            advice = say("Answer with {flag}, one of: {choices}", flag=flag, choices=choices)
            raise CommandError(f"{file}: {doubt} {advice}") from None
        except Malformed as problem:
            raise CommandError(f"{file}: {problem}") from None
        for remark in job.remarks:
            self.stderr.write(str(remark), style_func=str)
        for reason, flag in job.warnings:
            told = say("Check the result: {doubt}", doubt=reason)
            told = say("{doubt} See {flag}.", doubt=told, flag="--" + flag) if flag else told
            self.stderr.write(str(told), style_func=self.style.WARNING)
        self.stdout.write(as_json(document) if options["json"] else as_yaml(document))
