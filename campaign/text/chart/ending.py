"""The end of the campaign in words: what the result means, and how it came about."""

from campaign.state.game import Campaign
from campaign.text.score import standing
from tactical.core.names import counted
from tactical.core.sides import ALLIES, JAPAN, SIDES

# Each epilogue has the least margin of victory that it needs, as a share of the greatest lead.
EPILOGUES = {
    JAPAN: [
        (0.6, "The ring of islands has held, and the Allies are no nearer to Tokyo."),
        (0.2, "The new American fleet has come too late to win back what was lost."),
        (0.0, "Japan has held on, but could not have done so for another season."),
    ],
    ALLIES: [
        (0.6, "The Combined Fleet is spent, and the way to the home islands is open."),
        (0.2, "The tide has turned, and Japan's early conquests count for nothing now."),
        (0.0, "The Allies have prevailed, but the cost has been nearly too great."),
    ],
}


def epilogue(game: Campaign) -> str:
    if game.winner is None:
        return "Three years of war have settled nothing."
    share = abs(game.result) / game.board.rules.greatest_lead
    return next(words for least, words in EPILOGUES[game.winner] if share >= least)


def reasons(game: Campaign) -> str:
    """Sentences on the bid, Japan's greatest lead, and the areas that each side held at the end."""
    position, scores, said = game.position, game.position.score_by_turn, []
    if bid := game.options.bid:
        said.append(f"{standing(game.score)} before Japan's bid of {bid:g} is taken off.")
    if max(scores) > max(0, game.score):
        peak = scores.index(max(scores)) + 1
        said.append(f"Japan's lead was greatest after turn {peak}, at {max(scores)}.")
    held = {side: sum(position.holds(side, area) for area in game.board.areas) for side in SIDES}
    japan = counted(held[JAPAN], "area") if held[JAPAN] else "no area"
    said.append(f"At the end Japan held {japan}, and the Allies {held[ALLIES] or 'none'}.")
    return " ".join(said)
