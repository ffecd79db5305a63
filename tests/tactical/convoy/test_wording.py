from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Literal, get_args, get_origin

import pytest

from tactical.convoy.charts import standard_charts
from tactical.convoy.events import ConvoyEvent, WingStrength
from tactical.convoy.wording import convoy_line
from tactical.core.events import EVENT_CLASSES, event_from

CLASSES = [each for each in EVENT_CLASSES.values() if issubclass(each, ConvoyEvent)]


def example(shape):
    """A value of the given type."""
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Literal:
        return parts[0]
    if origin is dict:
        return {example(parts[0]): example(parts[1])}
    if origin in (list, tuple):
        return origin(example(part) for part in parts)
    if parts:  # an optional value
        return example(parts[0])
    if is_dataclass(shape):
        return shape(**{field.name: example(field.type) for field in fields(shape)})
    if issubclass(shape, Enum):
        return next(iter(shape))
    return {int: 2, bool: True, str: "Lotus", WingStrength: WingStrength("KG 26", "He 111", 6)}[
        shape
    ]


@pytest.mark.parametrize("event_class", CLASSES)
def test_every_class_of_event_is_worded_and_can_be_read_back(event_class):
    event = example(event_class)
    line = convoy_line(event, standard_charts())
    assert line.text.strip()[0].isupper()
    assert line.rule.startswith("convoy rule ")
    assert event_from(event.kind, event.facts, event.secret_of) == event
