"""`seas calibrate`: runs the measurements, and prints the tables of docs/dev/calibration.md."""

from functools import partial

from campaign.cli.lab import plot_calibration as plot
from campaign.cli.lab.tables import head, measure, middle, row, scaled, share, spread
from campaign.lab.calibration import carrier_days, handoff, history, night, surface, tactics
from campaign.lab.calibration.cases import Observations, cases, columns, margin
from campaign.lab.calibration.convoys import convoy_setup, sail_convoy
from campaign.state.options import Options
from campaign.studies.campaigns import play_campaign
from tactical.carrier.ai.doctrine import BY_THE_BOOK
from tactical.carrier.charts import standard_charts
from tactical.core.sides import SIDES, title
from tactical.surface.setup import RULE_SETS

BOARD, RESOLVER = Options(carrier_battles="board"), Options(carrier_battles="tactical")
# The rows of the Midway table, in the order of a MidwayResult's fields.
CARRIERS_LOST = {"Japanese carriers lost": 4, "American carriers lost": 1}
MIDWAY_SHARES = (
    "Japan wins",
    "Devastators shot down",
    "Dauntlesses shot down",
    "The first wave wrecks the atoll",
    "The atoll is wrecked by nightfall",
    "A second strike is required",
    "All the island's waves attack",
    "Tomonaga flies against ships",
)
MOST_QUESTIONS = 3  # the goal, for one admiral in one raid
# Each of these multiplies --runs.
BOARD_RUNS = 10  # runs on the board's dice cost little
MIDWAY_RUNS = 2.5
CHOICE_RUNS = 3
QUESTION_RUNS = 0.25
CAP_RUNS = {"philippine-sea": 0.4}  # it takes as long as the other scenarios together
CONVOY_RUNS = 1.5
ACTION_RUNS = 1.5
NIGHT_WAR_RUNS = 3


def strikes(seeds: range) -> None:
    head("Strike", "Attackers lost", "Ours", "Carriers out", "Ours")
    for case in cases().strikes:
        lost, out, _ = columns(measure(partial(history.fly_strike, case), seeds))
        counters = sum(case.wave.values())
        in_counters = round(case.lost * counters) / counters
        row(case.name, *spread(lost, in_counters, ".0%"), *spread(out, case.out, ".0f"))


def weapons(seeds: range) -> None:
    head("Strike", "Carrier out of action", "Boxes it loses", "Attackers lost")
    for case in cases().weapons:
        job = partial(history.fly_strike, case)
        lost, out, boxes = columns(measure(job, scaled(seeds, CHOICE_RUNS)))
        row(case.name, share(out), f"{boxes.mean:.1f} ± {margin(boxes):.1f}", f"{lost.mean:.0%}")


def midway(seeds: range) -> None:
    setup, many = carrier_days.searched_by_dice("midway"), scaled(seeds, MIDWAY_RUNS)
    usual, atoll_first = (
        columns(measure(partial(carrier_days.fight_midway, setup, doctrine), many))
        for doctrine in (BY_THE_BOOK, carrier_days.ATOLL_FIRST)
    )
    head(f"Over {len(many)} battles", "History", "Ours", "Mean", "If Japan puts the atoll first")
    for index, (name, lost) in enumerate(CARRIERS_LOST.items()):
        means = (f"{each[index].mean:.2f}" for each in (usual, atoll_first))
        row(name, *spread(usual[index], lost, ".0f"), *means)
    for index, name in enumerate(MIDWAY_SHARES, len(CARRIERS_LOST)):
        row(name, "", "", f"{usual[index].mean:.0%}", f"{atoll_first[index].mean:.0%}")
    clock = standard_charts().clock
    low, median, high = (clock(int(usual[-1].quantile(part))) for part in (0.05, 0.5, 0.95))
    row("The last launch", "", f"{median} ({low} to {high})", "", "")


def cap(seeds: range) -> None:
    percents = carrier_days.CAP_PERCENTS
    head("Scenario", "Side", "Best share", "Its score", *(f"{each}%" for each in percents))
    for name in carrier_days.SCENARIOS:
        some = scaled(seeds, CAP_RUNS.get(name, 1))
        for side in SIDES:
            setup = carrier_days.with_cap_on_deck(carrier_days.searched_by_dice(name), side)
            jobs = {p: partial(carrier_days.score_with_cap, setup, side, p) for p in percents}
            scores = {percent: measure(job, some) for percent, job in jobs.items()}
            best = max(percents, key=lambda percent: sum(scores[percent]))
            gaps = ["" if p == best else _shortfall(scores[p], scores[best]) for p in percents]
            row(name, title(side), f"{best}%", f"{Observations(scores[best]).mean:+.0f}", *gaps)


def _shortfall(scores: list[int], best: list[int]) -> str:
    """The mean gap, seed by seed. It is bold if its whole 95% interval is below 0."""
    gaps = Observations([score - other for score, other in zip(scores, best, strict=True)])
    text = f"{gaps.mean:+.0f} ± {margin(gaps):.0f}"
    return f"**{text}**" if gaps.mean + margin(gaps) < 0 else text


def questions(seeds: range) -> None:
    raids: list[carrier_days.RaidQuestions] = []
    for name in carrier_days.SCENARIOS:
        job = partial(carrier_days.questions_in_raids, carrier_days.searched_by_dice(name))
        raids += [raid for each in measure(job, scaled(seeds, QUESTION_RUNS)) for raid in each]
    head("Admiral", "Raids", "Counting", "Mean", "Most", f"Over {MOST_QUESTIONS}")
    for admiral, attacking in (("Attacker", True), ("Defender", False)):
        own = [raid for raid in raids if raid.attacking is attacking]
        for counting, decks in (("The raid's questions", 0), ("With deck orders", 1)):
            asked = [raid.about_the_raid + decks * raid.deck_orders for raid in own]
            over = sum(count > MOST_QUESTIONS for count in asked) / len(asked)
            mean = f"{Observations(asked).mean:.1f}"
            row(admiral, len(own), counting, mean, max(asked), f"{over:.1%}")


def convoys(seeds: range) -> None:
    head("Convoy", "Lost", "History", "Ours", "Width")
    for case in cases().convoys:
        setup = convoy_setup(case)
        samples = columns(measure(partial(sail_convoy, case, setup), scaled(seeds, CONVOY_RUNS)))
        for fact, sample in zip(case.facts, samples, strict=True):
            width = sample.quantile(0.95) - sample.quantile(0.05)
            row(setup.name, fact.name, *spread(sample, fact.history, ".0f"), width)


def choices(seeds: range) -> None:
    head("Choice", "Measure", "With", "Without", "Difference", "Right way")
    many = scaled(seeds, CHOICE_RUNS)
    for choice in tactics.CHOICES:
        with_it, without = (
            Observations(measure(job, many)) for job in (choice.with_it, choice.without_it)
        )
        gap, error = with_it.mean - without.mean, margin(with_it, without)
        right = "yes" if (gap if choice.raises else -gap) > error else "no"
        means = f"{with_it.mean:.1f}", f"{without.mean:.1f}", f"{gap:+.1f} ± {error:.1f}"
        row(choice.name, choice.measure, *means, right)


def matchups(seeds: range) -> None:
    measures = [f"{side} {measure}" for side in "JA" for measure in handoff.MEASURES]
    head("Match-up", "Turn", "Within 2 to 1", *measures, handoff.HOLDS[0])
    judged = []
    for number, case in enumerate(cases().matchups, 1):
        board = columns(measure(partial(handoff.meet, case, BOARD), scaled(seeds, BOARD_RUNS)))
        cells = handoff.cells(board, columns(measure(partial(handoff.meet, case, RESOLVER), seeds)))
        close = handoff.within_two_to_one(case)
        judged += [cell for cell in cells if close and cell.applies]
        row(number, case.turn, "yes" if close else "no", *(_cell(c, close) for c in cells))
    print(f"\n{sum(not cell.fails for cell in judged)} of {len(judged)} cells meet the goal.")


def _cell(cell: handoff.Comparison, judged: bool) -> str:
    digits = 1 if cell.least_tolerance >= 1 else 2
    text = f"{cell.resolver.mean:.{digits}f} / {cell.board.mean:.{digits}f}"
    if not cell.applies:
        return ""
    return f"**{text}**" if judged and cell.fails else text


def nights(seeds: range) -> None:
    measures = [f"{side} {measure}" for side in "JA" for measure in night.MEASURES]
    head("Match-up", "Rules", *measures)
    for rules in RULE_SETS:
        options, every = Options(night_battles=rules), []
        for number, case in enumerate(cases().nights, 1):
            board = columns(measure(partial(night.meet, case, BOARD), scaled(seeds, BOARD_RUNS)))
            cells = night.cells(board, columns(measure(partial(night.meet, case, options), seeds)))
            every.append(cells)
            row(number, rules, *(_cell(cell, True) for cell in cells))
        row("Mean", rules, *(night.summed_up(column) for column in zip(*every, strict=True)))


def actions(seeds: range) -> None:
    for tuned, heading in ((True, "Used in tuning"), (False, "Not used in tuning")):
        head(heading, "Measure", "History", *(rules.capitalize() for rules in RULE_SETS))
        held = []
        for case in [each for each in cases().actions if each.tuned is tuned]:
            setups = [surface.action_setup(case, rules) for rules in RULE_SETS]
            jobs = [partial(surface.fight_action, case, setup) for setup in setups]
            results = [columns(measure(job, scaled(seeds, ACTION_RUNS))) for job in jobs]
            for place, (fact, *samples) in enumerate(zip(case.facts, *results, strict=True)):
                form = ".1%" if fact.count.startswith("share") else ".0f"
                holds = [sample.holds_in_middle_90(fact.history) for sample in samples]
                ours = [middle(sample, form) for sample in samples]
                ours = [text if ok else f"**{text}**" for text, ok in zip(ours, holds, strict=True)]
                row("" if place else setups[0].name, fact.name, f"{fact.history:{form}}", *ours)
                held += holds
        print(f"\nHistory lies within the middle 90% in {sum(held)} of {len(held)} cells.\n")


def commanders(seeds: range) -> None:
    head("Surface commander", "Against", "Lead by night", "Lead by day", "Lead in all")
    for pair in (("captain", "cadet"), ("admiral", "captain"), ("admiral", "cadet")):
        leads: dict[bool, list[float]] = {True: [], False: []}
        for case in cases().duels:
            leads[case.night] += measure(partial(surface.fight_duel, case, *pair), seeds)
        samples = [
            Observations(each) for each in (leads[True], leads[False], leads[True] + leads[False])
        ]
        row(*pair, *(f"{each.mean:+.1f} ± {margin(each):.1f}" for each in samples))


def campaigns(seeds: range) -> None:
    head("Campaigns between cadets", "Games", "Mean final score")
    ways = [("Board dice", BOARD, BOARD_RUNS), ("Carrier battles flown", RESOLVER, 1)]
    for rules in RULE_SETS:
        options = Options(carrier_battles="board", night_battles=rules)
        ways.append((f"Night actions under {rules}", options, NIGHT_WAR_RUNS))
    for name, options, factor in ways:
        games = measure(partial(play_campaign, options, "cadet", "cadet"), scaled(seeds, factor))
        scores = Observations([game.score for game in games])
        row(name, len(games), f"{scores.mean:+.1f} ± {margin(scores):.1f}")


PARTS = {
    part.__name__: part
    for part in (
        strikes,
        weapons,
        midway,
        cap,
        questions,
        choices,
        plot.ranks,
        plot.plans,
        plot.patrols,
        plot.days,
        plot.balance,
        matchups,
        actions,
        commanders,
        nights,
        campaigns,
        convoys,
    )
}


def calibrate(parts: list[str], seeds: range) -> None:
    for name in parts:
        print(f"\n### {name.capitalize()}\n")
        PARTS[name](seeds)
