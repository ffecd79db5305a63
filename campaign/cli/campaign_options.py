"""Gives a command a flag for each option of a campaign."""

import inspect
from collections.abc import Callable, Collection
from functools import wraps
from typing import Annotated, Any

from typer import Option

from campaign.state.options import DeclaredOption, Options, declared_options
from tactical.core.datafiles import validated

Command = Callable[..., None]


def with_campaign_options(
    leave_out: Collection[str] = (), **defaults: object
) -> Callable[[Command], Command]:
    """Replaces a command's keyword parameter `options` with the flags, and passes it the
    `Options` that they make. `defaults` are the command's own, where they differ."""
    offered = [option for option in declared_options() if option.name not in leave_out]
    flags = [_flag(option, defaults.get(option.name, option.default)) for option in offered]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_flags(**arguments: Any) -> None:
            chosen = {option.name: arguments.pop(option.name) for option in offered}
            command(**arguments, options=validated(Options, chosen, "Options"))

        parameters = []
        for parameter in inspect.signature(command).parameters.values():
            parameters += flags if parameter.name == "options" else [parameter]
        with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return with_flags

    return decorate


def _flag(option: DeclaredOption, default: Any) -> inspect.Parameter:
    summary = option.help.summary
    annotation: Any
    if option.is_switch:
        spelling = f"{option.flag}/--no-{option.flag[2:]}" if default else option.flag
        annotation = Annotated[bool, Option(spelling, help=summary)]
    elif option.words:
        annotation = Annotated[str, Option(help=summary, metavar="|".join(option.words))]
    elif option.is_whole_number:
        annotation = Annotated[int, Option(help=summary, metavar="N")]
    else:
        annotation = Annotated[float, Option(help=summary, metavar="X")]
        default = int(default) if default == int(default) else default  # --help shows 0, not 0.0
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(option.name, keyword, default=default, annotation=annotation)
