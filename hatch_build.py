"""Compiles the rules with mypyc when a wheel is built.

An editable install stays plain Python, so that an edit is never hidden behind a compiled file. So
does a wheel built with SEAS_PLAIN=1, and one whose compiling fails, which gives a warning.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PROBE = """
from setuptools import Extension, setup
setup(name="probe", py_modules=[], ext_modules=[Extension("probe", ["probe.c"])])
"""
PROBE_C = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"

# Level 1 compiles in three fifths of the time of level 2, so only the campaign's engine and mypyc's
# own library get a higher level. On Linux, two more flags make calls between C functions direct.
SETUP = """
import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from os.path import basename
from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext

ENGINE = ("tactical___core___", "campaign___state___", "campaign___rules___")

def extra_flags(source):
    name = basename(source)
    is_hot = name.removeprefix("__native_").startswith(ENGINE) or not name.startswith("__native_")
    flags = ["-O3"] if is_hot and sys.platform != "win32" else []
    return flags + (["-fvisibility=hidden", "-fno-plt"] if sys.platform == "linux" else [])

class OnEveryCore(build_ext):
    def build_extensions(self):
        compile_files = self.compiler.compile
        def each(sources, extra_postargs, **options):
            def one(source):
                flags = extra_postargs + extra_flags(source)
                return compile_files([source], extra_postargs=flags, **options)
            first = one(sources[0])  # alone, since MSVC sets itself up in the first
            with ThreadPoolExecutor(cpu_count()) as pool:
                return sum(pool.map(one, sources[1:]), first)
        self.compiler.compile = each
        super().build_extensions()

modules = mypycify(
    {arguments!r}, opt_level="1", debug_level="0", group_name="thirteen_seas", multi_file=True
)
setup(name="compiled", packages=[], ext_modules=modules, cmdclass=dict(build_ext=OnEveryCore))
"""
MYPY_FLAGS = ["--ignore-missing-imports", "--follow-imports=silent"]


def build_extensions(folder: Path, script: str) -> subprocess.CompletedProcess[str]:
    (folder / "setup.py").write_text(script, encoding="utf-8")
    command = [sys.executable, "setup.py", "build_ext", "--build-lib", "compiled"]
    return subprocess.run(command, cwd=folder, capture_output=True, errors="replace", check=False)


def can_compile() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "probe.c").write_text(PROBE_C, encoding="utf-8")
        return build_extensions(Path(folder), PROBE).returncode == 0


class CompileRules(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable" or os.environ.get("SEAS_PLAIN") == "1":
            return
        if find_spec("mypyc") is None:
            self.app.display_warning("mypyc has no wheel for this system: building plain Python.")
            return
        if not can_compile():
            self.app.display_warning("No C compiler works here: building plain Python.")
            return
        folder = Path(self.scratch.name)
        for package in ("campaign", "tactical"):
            shutil.copytree(Path(self.root) / package, folder / package)
        built = build_extensions(folder, SETUP.format(arguments=MYPY_FLAGS + self.modules(folder)))
        if built.returncode:
            self.app.display_warning(f"{built.stdout}\n{built.stderr}")
            self.app.display_warning("Compiling the rules failed: building plain Python.")
            return
        output = folder / "compiled"
        for path in output.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(path)] = path.relative_to(output).as_posix()
        build_data["pure_python"] = False
        build_data["infer_tag"] = True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()

    def modules(self, folder: Path) -> list[str]:
        return sorted(
            path.relative_to(folder).as_posix()
            for pattern in self.config["compile"]
            for path in folder.glob(pattern)
            if path.name not in self.config["leave-plain"]
        )
