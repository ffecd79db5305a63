"""Fills in a template. Every value is escaped, and the page can load and run nothing."""

from importlib.metadata import version

from jinja2 import Environment, PackageLoader, StrictUndefined

from tactical.core.names import counted, listed
from tactical.core.sides import title
from tactical.core.wording import adjective, name_of


def render(template: str, **values: object) -> str:
    pages = Environment(
        loader=PackageLoader("campaign.text.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(side=title, adjective=adjective, name_of=name_of)
    pages.filters.update(counted=counted, listed=listed)
    return pages.get_template(template).render(values, release=version("thirteen-seas"))
