"""The score of a campaign or a battle, in words."""

from tactical.core.game import Battle
from tactical.core.wording import does, name_of


def standing(lead: float) -> str:
    """Japan's lead in words, such as 'The Allies lead by 7'."""
    if lead == 0:
        return "The score is level"
    return f"{does('japan' if lead > 0 else 'allies', 'lead')} by {abs(lead):g}"


def short_standing(lead: float) -> str:
    """As `standing`, for a narrow place: 'Allies lead by 7'."""
    return f"Allies lead by {-lead:g}" if lead < 0 else standing(lead)


def about_the_score(bid: float) -> str:
    """Explains a campaign's score, and any bid."""
    about = "Each turn, each side scores the areas that it holds."
    return f"{about} Japan's bid of {bid:g} comes off at the end." if bid else about


def verdict(result: float, first: str = "japan") -> str:
    """Who wins and by how much. `result` is the lead of the side named by `first`."""
    if result == 0:
        return "It is a draw"
    return f"{does(first if result > 0 else 'allies', 'win')} by {abs(result):g}"


def final_score(battle: Battle) -> str:
    """Each side's points, any handicap, and who wins by how much."""
    first, second = battle.sides
    points = ", ".join(f"{name_of(side)} {battle.points(side)}" for side in battle.sides)
    if handicap := battle.score - battle.points(first) + battle.points(second):
        favored = name_of(first if handicap > 0 else second)
        points += f", with a handicap of {abs(handicap)} to {favored}"
    return f"Points: {points}. {verdict(battle.score, first)}."


def campaign_result(result: float, bid: float) -> str:
    """The verdict on a campaign as a sentence, which mentions any bid."""
    after_bid = f", after a bid of {bid:g}" if bid else ""
    return f"{verdict(result)}{after_bid}."
