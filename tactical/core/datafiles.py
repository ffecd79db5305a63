"""Reads the TOML data files, and turns pydantic's findings into plain messages."""

import tomllib
from collections.abc import Container
from enum import EnumType
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator

from tactical.core.errors import DataError
from tactical.core.names import fold, printable

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent / "data"
LARGEST_FILE = 1_000_000  # bytes
TYPED = {"typed": True}
PLAINER = {
    "extra_forbidden": "there is no such key",
    "missing": "this is missing",
    "string_pattern_mismatch": "it has a character that is not allowed here",
}


class Model(BaseModel):
    """Data at a boundary: unchanging, and with no key that is not understood."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _as_people_type_it(cls, values: Any, info: ValidationInfo) -> Any:
        """In a file, a key or a word from a fixed list may be in any letter case."""
        if info.context != TYPED or not isinstance(values, dict):
            return values
        read: dict[str, Any] = {}
        for key, value in values.items():
            name = fold(key).replace(" ", "_").replace("-", "_")
            if name in read:
                raise ValueError(f"{printable(name)} is given twice")
            field = cls.model_fields.get(name)
            read[name] = _folded(field.annotation, value) if field else value
        return read


def _folded(hint: Any, value: Any) -> Any:
    if isinstance(value, dict) and get_origin(hint) is dict:
        return {_folded(get_args(hint)[0], key): item for key, item in value.items()}
    if isinstance(value, str):
        for choice in (hint, *get_args(hint)):
            words = get_args(choice) if get_origin(choice) is Literal else ()
            for word in choice if isinstance(choice, EnumType) else words:
                if fold(str(word)) == fold(value):
                    return word
    return value


M = TypeVar("M", bound=BaseModel)


def require(name: str | None, among: Container[str], where: str) -> None:
    """For a model's validator: a reference, if given, must lead somewhere."""
    if name is not None and name not in among:
        raise ValueError(f'{where}: there is no "{printable(name)}"')


def explain(error: ValidationError) -> str:
    """A misspelt key comes first, since it is what makes another seem to be missing."""
    first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    where = printable(".".join(str(p + 1 if isinstance(p, int) else p) for p in first["loc"]))
    message = PLAINER.get(first["type"], first["msg"].removeprefix("Value error, "))
    return f"{where}: {message}" if where else message


def validated(model: type[M], values: Any, source: str) -> M:
    try:
        return model.model_validate(values, context=TYPED)
    except ValidationError as error:
        raise DataError(f"{source}: {explain(error)}.") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ValueError(f"a data file is at most {LARGEST_FILE:,} bytes")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise DataError(f"{printable(path.name)}: save the file as UTF-8.") from None
    except (OSError, ValueError, RecursionError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise DataError(f"{printable(path.name)}: {printable(cause)}.") from None


def data_file(folder: Path, name: str) -> Path:
    """A player's own, or else the standard one."""
    return folder / name if (folder / name).exists() else DATA / name


def read_model(model: type[M], path: Path) -> M:
    return validated(model, read_toml(path), printable(path.name))
