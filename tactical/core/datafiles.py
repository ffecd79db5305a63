"""Reads the TOML data files, and turns pydantic's findings into plain messages."""

import tomllib
from collections.abc import Container
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from tactical.core.errors import DataError
from tactical.core.names import printable

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent / "data"


class Model(BaseModel):
    """Data at a boundary: unchanging, and with no key that is not understood."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)


M = TypeVar("M", bound=BaseModel)


def require(name: str | None, among: Container[str], where: str) -> None:
    """For a model's validator: a reference, if given, must lead somewhere."""
    if name is not None and name not in among:
        raise ValueError(f'{where}: there is no "{printable(name)}"')


def explain(error: ValidationError) -> str:
    first = error.errors()[0]
    where = printable(".".join(str(part) for part in first["loc"]))
    message = first["msg"].removeprefix("Value error, ")
    return f"{where}: {message}" if where else message


def validated(model: type[M], values: Any, source: str) -> M:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise DataError(f"{source}: {explain(error)}.") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise DataError(f"{path}: {error}.") from None


def read_model(model: type[M], path: Path) -> M:
    return validated(model, read_toml(path), str(path))
