"""Every class of every game."""

from dataclasses import is_dataclass
from enum import EnumType

from campaign.rules.save_tags import SAVE_TAGS
from tactical.core.codec import field_types
from tactical.core.steps import SideChoice
from tactical.resolvers import GAMES, resolver

TAGGED = SAVE_TAGS | {tag: kind for game in GAMES for tag, kind in resolver(game).save_tags.items()}


def descendants(kind):
    children = kind.__subclasses__()
    return children + [each for child in children for each in descendants(child)]


def example_of(kind):
    """A step or another value of a type, with anything in its fields."""
    if is_dataclass(kind):
        return kind(*map(example_of, field_types(kind).values()))
    return next(iter(kind)) if isinstance(kind, EnumType) else kind()


DECIDING_STEPS = [example_of(kind) for kind in TAGGED.values() if issubclass(kind, SideChoice)]
