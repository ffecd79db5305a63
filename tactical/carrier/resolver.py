"""The Resolver through which the rest of the program plays carrier battles."""

from tactical.carrier import data, invariants
from tactical.carrier.ai.commander import command
from tactical.carrier.charts import CarrierCharts, standard_charts
from tactical.carrier.delegation import CarrierStaff
from tactical.carrier.game import CarrierBattle, CarrierView
from tactical.carrier.rules.outcome import outcome
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.carrier.save_tags import SAVE_TAGS
from tactical.carrier.scenarios import check_scenario, idle_keys
from tactical.carrier.schema import CarrierData
from tactical.carrier.setup import CarrierSetup
from tactical.carrier.wording import battle_line, reason
from tactical.core.resolver import Resolver


def _has_carriers_on_both_sides(battle: CarrierBattle) -> bool:
    forces = [battle.setup.force(side) for side in battle.sides]
    return all(any(ship.squadrons for ship in force.ships()) for force in forces)


RESOLVER = Resolver(
    noun="carrier battle",
    manual="docs/manual/carrier-scenarios.md",
    shapes=data.SHAPES,
    data=CarrierData,
    audited=data.audited,
    files_of=data.files_of,
    charts=CarrierCharts,
    standard_charts=standard_charts,
    setup=CarrierSetup,
    check=check_scenario,
    idle_keys=idle_keys,
    battle=CarrierBattle,
    view=CarrierView,
    is_duel=_has_carriers_on_both_sides,
    aircraft=lambda battle: battle.plane_named,
    aircraft_in_play=lambda battle: {p.name for p in battle.planes if p.table == battle.table},
    save_tags=SAVE_TAGS,
    begin=start_carrier_battle,
    outcome=outcome,
    faults=invariants.faults,
    loaded_faults=invariants.loaded_faults,
    staff=CarrierStaff(),
    command=command,
    reason=reason,
    line=battle_line,
)
