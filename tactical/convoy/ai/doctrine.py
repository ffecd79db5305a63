"""The skills that each rank of computer commander has."""

from __future__ import annotations

from typing import Final


class Doctrine:
    def __init__(self, seniority: int) -> None:
        captain, admiral = seniority >= 1, seniority >= 2
        # Either side
        self.spares_ships = captain  # avoids a stronger enemy, and takes cripples out of action
        self.keeps_chits = captain  # saves a chit if this roll is past changing
        # The raider
        self.heads_off = captain  # boats steer for where the richest convoy will be
        self.waits_for_weather = captain  # sends no strike that is unlikely to find its target
        self.hopes_for = (9, 2, 1)[seniority]  # added to a 6, to judge if an attack can pay
        self.picks_its_moment = admiral  # boats lie in ambush, and bombers wait for each other
        self.shuns_cover = admiral  # its fleet keeps out of a battle fleet's waters
        # The escort
        self.guards = captain  # cover closes a threatened convoy, and scouts fly over it
        self.avoids_ice = captain
        self.routes_wide = admiral  # convoys keep as far from the bombers as time allows
        self.weighs_orders = admiral  # scatters a convoy only if that pays


DOCTRINES: Final = {"cadet": Doctrine(0), "captain": Doctrine(1), "admiral": Doctrine(2)}
