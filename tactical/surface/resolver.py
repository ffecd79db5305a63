"""The Resolver through which the rest of the program plays surface actions."""

from tactical.core.resolver import Resolver
from tactical.surface import data, invariants
from tactical.surface.ai.commander import command, reason
from tactical.surface.charts import SurfaceCharts, standard_charts
from tactical.surface.delegation import SurfaceStaff
from tactical.surface.game import SurfaceBattle, SurfaceView
from tactical.surface.rules.outcome import outcome
from tactical.surface.rules.sequence import start_surface_action
from tactical.surface.save_tags import SAVE_TAGS
from tactical.surface.scenarios import check_scenario, idle_keys
from tactical.surface.schema import SurfaceData
from tactical.surface.setup import SurfaceSetup
from tactical.surface.wording import surface_line

RESOLVER = Resolver(
    noun="surface action",
    manual="docs/manual/surface-scenarios.md",
    shapes=data.SHAPES,
    data=SurfaceData,
    audited=data.audited,
    files_of=data.files_of,
    charts=SurfaceCharts,
    standard_charts=standard_charts,
    setup=SurfaceSetup,
    check=check_scenario,
    idle_keys=idle_keys,
    battle=SurfaceBattle,
    view=SurfaceView,
    save_tags=SAVE_TAGS,
    begin=start_surface_action,
    outcome=outcome,
    faults=invariants.faults,
    loaded_faults=invariants.loaded_faults,
    staff=SurfaceStaff(),
    command=command,
    reason=reason,
    line=surface_line,
)
