"""Every class of every game."""

from campaign.rules.save_tags import SAVE_TAGS
from tactical.resolvers import GAMES, resolver

TAGGED = SAVE_TAGS | {tag: kind for game in GAMES for tag, kind in resolver(game).save_tags.items()}


def descendants(kind):
    children = kind.__subclasses__()
    return children + [each for child in children for each in descendants(child)]
