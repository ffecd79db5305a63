"""Historical surface actions, counted from the events of a scenario between two cadets; and
duels between ranks."""

from campaign.ai.players import computer, play_between, play_out
from campaign.lab.calibration.cases import ActionCase, ActionFact, DuelCase
from tactical.core.datafiles import DATA
from tactical.core.events import Event
from tactical.scenarios import built_in, standard_scenario
from tactical.surface.events import SalvoFired, TorpedoAttack, TorpedoesAway
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Presence, Ship
from tactical.surface.rules.sequence import start_surface_action
from tactical.surface.scenarios import meeting
from tactical.surface.setup import RULE_SETS, SurfaceSetup


def action_setup(case: ActionCase, rules: str) -> SurfaceSetup:
    path = built_in().get(case.scenario) or DATA / "actions" / f"{case.scenario}.toml"
    return standard_scenario(path, SurfaceSetup).model_copy(update={"rules": rules})


def fight_action(case: ActionCase, setup: SurfaceSetup, seed: int) -> list[float]:
    """Plays the action, and returns a figure for each of the case's facts."""
    battle, cadet = start_surface_action(setup, seed), computer("cadet")
    events: list[Event] = []
    play_between(battle, cadet, cadet, seed, events.extend)
    return [measure(fact, battle, events) for fact in case.facts]


def fight_duel(case: DuelCase, rank: str, other: str, seed: int) -> float:
    """Returns the mean lead of `rank` over two actions, one on each side. Odd and even seeds use
    different rules."""
    rules, scores = RULE_SETS[seed % 2], []
    setup = meeting([*case.japan], [*case.allies], night=case.night, rules=rules, weather="clear")
    for japan, allies in ((rank, other), (other, rank)):
        battle = start_surface_action(setup, seed)
        play_out(battle, japan, allies, seed)
        scores.append(battle.score)
    return (scores[0] - scores[1]) / 2


def _is_counted(fact: ActionFact, battle: SurfaceBattle, ship: Ship) -> bool:
    if fact.ships:
        return ship.name in fact.ships
    return ship.side is fact.side and fact.kind in (None, battle.card(ship).kind)


def _matches(fact: ActionFact, salvo: SalvoFired) -> bool:
    near = fact.within is None or salvo.yards <= fact.within
    return near and fact.gun in (None, salvo.gun) and fact.target in (None, salvo.target)


def measure(fact: ActionFact, battle: SurfaceBattle, events: list[Event]) -> float:
    ships = [ship for ship in battle.ships if _is_counted(fact, battle, ship)]
    names = [ship.name for ship in ships]
    salvos = [e for e in events if isinstance(e, SalvoFired) and _matches(fact, e)]
    own_salvos = [salvo for salvo in salvos if salvo.ship in names]
    attacks = [e for e in events if isinstance(e, TorpedoAttack)]
    match fact.count:
        case "sunk":
            return sum(ship.status is Presence.SUNK for ship in ships)
        case "shells taken":
            return sum(salvo.shells for salvo in salvos if salvo.target in names)
        case "shells that hit":
            return sum(salvo.shells for salvo in own_salvos)
        case "share of shells":
            fired = sum(salvo.rounds for salvo in own_salvos)
            return sum(salvo.shells for salvo in own_salvos) / max(1, fired)
        case "torpedoes taken":
            return sum(attack.hits for attack in attacks if attack.ship in names)
        case "share of torpedoes":
            enemies = battle.setup.roster(battle.opponent(ships[0].side))
            fired = sum(e.count for e in events if isinstance(e, TorpedoesAway) and e.ship in names)
            return sum(attack.hits for attack in attacks if attack.ship in enemies) / max(1, fired)
