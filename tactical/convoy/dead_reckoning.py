"""Dead reckoning along a convoy's route, which both sides know."""

from __future__ import annotations

from tactical.convoy.forces import ConvoyLayout


def reckoned(layout: ConvoyLayout, convoy: str, cell: int, turns: int) -> tuple[int, list[int]]:
    """The hex that a convoy will reach from `cell` in so many turns along the scenario's route, and
    the rest of that route."""
    plan, sea = layout.plans[convoy], layout.waters.sea
    legs = [plan.start, *plan.route]
    detours = [
        layout.grid.distance(legs[n], cell)
        + layout.grid.distance(cell, legs[n + 1])
        - layout.grid.distance(legs[n], legs[n + 1])
        for n in range(len(plan.route))
    ]
    route = plan.route[detours.index(min(detours)) :]
    moves = max(0, turns) * plan.convoy_speed
    while moves > 0:
        path = sea.path(cell, route[0], moves)
        cell, moves = path[-1] if path else cell, moves - len(path)
        if moves == 0 or len(route) == 1:
            break
        route = route[1:]
    return cell, route
