"""Convoy operations, as the rest of the program knows them."""

from tactical.convoy import data, invariants
from tactical.convoy.ai.commander import command, reason
from tactical.convoy.charts import ConvoyCharts, standard_charts
from tactical.convoy.delegation import ConvoyStaff
from tactical.convoy.game import ConvoyOperation, ConvoyView
from tactical.convoy.rules.outcome import outcome
from tactical.convoy.rules.sequence import start_convoy
from tactical.convoy.save_tags import SAVE_TAGS
from tactical.convoy.scenarios import check_scenario, idle_keys
from tactical.convoy.schema import ConvoyData
from tactical.convoy.setup import ConvoySetup
from tactical.convoy.wording import convoy_line
from tactical.core.resolver import Resolver

RESOLVER = Resolver(
    noun="convoy operation",
    manual="docs/manual/convoy-scenarios.md",
    shapes=data.SHAPES,
    data=ConvoyData,
    audited=data.audited,
    files_of=data.files_of,
    charts=ConvoyCharts,
    standard_charts=standard_charts,
    setup=ConvoySetup,
    check=check_scenario,
    idle_keys=idle_keys,
    battle=ConvoyOperation,
    view=ConvoyView,
    save_tags=SAVE_TAGS,
    begin=start_convoy,
    outcome=outcome,
    faults=invariants.faults,
    loaded_faults=invariants.loaded_faults,
    staff=ConvoyStaff(),
    command=command,
    reason=reason,
    line=convoy_line,
)
