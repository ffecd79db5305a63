"""The picked unit's orders, as they stand. Any can be changed until the step is done."""

from functools import partial

from imgui_bundle import imgui

from campaign.window import widgets as ui
from campaign.window.canvas import measure
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.orders import order_list
from campaign.window.play.play_controls import PlayControls
from campaign.window.surface.conn import Conn
from campaign.window.surface.hints import VERBS
from campaign.window.theme import ALARM, GOLD, QUIET, SMALL, SMALL_BOLD, TEXT, TINY
from tactical.core.decision import Action, Offer
from tactical.surface import aids
from tactical.surface.delegation import matter_of
from tactical.surface.helm import LEGS
from tactical.surface.pieces import NOBODY, Division, Ship
from tactical.surface.sea import compass

# Each order that can be switched on, with the one that switches it off.
SWITCHES = {
    "smoke": "clear",
    "evade": "steady",
    "together": "succession",
    "hold": "open",
    "stream": "recover",
}
SWITCHED_OFF_BY = {off: on for on, off in SWITCHES.items()}
ARROW = 36  # points that a list needs beside its label


class Form:
    def __init__(self, play: PlayControls, draft: DraftOrders, conn: Conn) -> None:
        self.play, self.draft, self.conn = play, draft, conn
        self.adding: list[Action] = []  # to a written order

    def draw(self) -> None:
        conn = self.conn
        division, ship = conn.division, conn.ship
        units = list(dict.fromkeys([division.name, conn.picked] if division else [conn.picked]))
        if conn.complaint:
            ui.note(conn.complaint, ALARM)
        if conn.picked:
            imgui.separator()
            ui.take_focus(ui.pressed(ui.Key.o))
            with ui.tight():
                for unit in units:
                    self._unit(unit, division, ship if unit == conn.picked else None)
                self._staff([*units, *(each.name for each in conn.ships)])
        if conn.wanted or self.adding:
            wanted, conn.wanted = conn.wanted or self.adding, []
            conn.staff.order(self.play, conn.known, wanted, bool(self.adding))

    def _unit(self, unit: str, division: Division | None, ship: Ship | None) -> None:
        conn = self.conn
        offers = [
            offer for offer in conn.open.offers if offer.unit == unit and offer.verb not in LEGS
        ]
        offers += [offer for offer in self.draft.offers.get(unit, []) if offer.verb in LEGS]
        if ship is None and division is not None and unit == conn.picked:
            offers += self._for_all(division)
        if not offers and unit != conn.picked:
            return
        imgui.align_text_to_frame_padding()
        ui.tip_line(unit, TEXT, SMALL_BOLD)
        standing = self._standing(division, ship)
        order = [*VERBS]
        for offer in sorted(offers, key=lambda o: order.index(SWITCHED_OFF_BY.get(o.verb, o.verb))):
            (self._list if offer.targets[0] else self._switch)(offer, standing)
        if not offers:
            ui.flow("has no orders to take now.", TINY)
            ui.tip_line("has no orders to take now.", QUIET, TINY)

    def _for_all(self, division: Division) -> list[Offer]:
        """Orders to each of a division's ships that can take them."""
        ships = [ship.name for ship in self.conn.known.ships_of(division)]
        offers = []
        for verb in ("aim", "launch"):
            targets = [target for name in ships for target in self.conn.open.targets(verb, name)]
            offers += [Offer(verb, "", tuple(dict.fromkeys(targets)))] if targets else []
        return offers

    def _standing(self, division: Division | None, ship: Ship | None) -> dict[str, str]:
        """By verb: its target as the plan has it, or anything at all for a switch that is on."""
        game, standing = self.conn.plan.game, {}
        if division is not None:
            d = game.bridge(division.side).divisions[division.id]
            standing = {"form": d.formation, "signal": d.signal, "rate": d.rate, "light": d.light}
            standing |= {"train": d.picks}
            if not (d.plot or d.withdrawing):
                standing |= {"course": compass(d.course), "speed": str(d.speed)}
            switches = {"smoke": d.smoke, "evade": d.evading, "together": d.together}
            switches |= {"hold": d.holding_fire, "withdraw": d.withdrawing}
            standing |= {verb: "on" for verb, on in switches.items() if on}
        if ship is not None:
            s = game.ships[ship.id]
            standing |= {"depth": s.depth, "guess": s.guess, "attend": s.mending}
            standing |= {"stream": "on" * s.sweeping, "lay": "on" * s.laying}
            standing |= {"aim": game.ships[s.target].name} if s.target != NOBODY else {}
        return standing

    def _proposal(self, offer: Offer) -> Action | None:
        matter = matter_of(Action(offer.verb, offer.unit))
        proposed = (a for a in self.conn.plan.proposed if matter_of(a) == matter)
        return next(
            (a for a in proposed if a.verb == offer.verb or a.verb in SWITCHED_OFF_BY), None
        )

    def _switch(self, offer: Offer, standing: dict[str, str]) -> None:
        verb, conn = SWITCHED_OFF_BY.get(offer.verb, offer.verb), self.conn
        (label, about), proposal = VERBS[verb], self._proposal(offer)
        on = bool(standing.get(verb)) or (proposal is not None and proposal.verb == verb)
        ui.flow(label, SMALL)
        with ui.styled(text=GOLD if proposal else TEXT):
            clicked = ui.button(label, about, lit=on, name=f"order: {verb}")
        if clicked and proposal:
            conn.staff.refuse(conn.known, [proposal])
        elif clicked:
            conn.wanted = [Action(SWITCHES.get(verb, verb) if on else verb, offer.unit)]

    def _list(self, offer: Offer, standing: dict[str, str]) -> None:
        (label, about), proposal, conn = VERBS[offer.verb], self._proposal(offer), self.conn
        now = proposal.target if proposal else standing.get(offer.verb, "")
        label += (" " if label.endswith((" at", " on", " by")) else ": ") * bool(now) + now
        width = measure(label, SMALL)[0] + ARROW
        if ui.last_item().right + width + 4 <= ui.room().right:
            imgui.same_line()
        with ui.styled(text=GOLD if proposal else TEXT):
            target, clicked = order_list(
                offer.verb, label, offer.targets, partial(_label, conn, offer), width, now
            )
        ui.explain(about)
        units = [offer.unit] if offer.unit else [ship.name for ship in conn.ships]
        actions = [Action(offer.verb, unit, target) for unit in units if target]
        if offer.verb in LEGS:
            self.adding = actions if clicked else self.adding
        elif actions:
            conn.weighed = [action for action in actions if action in conn.open]
            conn.wanted = conn.weighed if clicked else []

    def _staff(self, units: list[str]) -> None:
        conn, staff = self.conn, self.conn.staff
        proposed = [action for action in conn.plan.proposed if action.unit in units]
        about = "\n".join(["Strikes out what your staff propose:", *map(str, proposed)])
        if proposed and self._button("Refuse proposal", about):
            staff.refuse(conn.known, proposed)
        about = "Your staff will again propose the orders that you have taken into your own hands."
        open_ = [offer for offer in conn.open.offers if offer.unit in units]
        kept = staff.kept(conn.known) & {matter_of(Action(o.verb, o.unit)) for o in open_}
        if kept and self._button("Hand back", about):
            staff.hand_back(conn.known, kept)

    def _button(self, label: str, about: str) -> bool:
        ui.flow(label, SMALL)
        with ui.styled(text=GOLD):
            return ui.button(label, about)


def _label(conn: Conn, offer: Offer, target: str) -> str:
    """With the chance, where a ship is being laid on a target."""
    known = conn.known
    if offer.verb in ("launch", "loose") and offer.unit:
        run, chance = aids.torpedo_chance(known, Action(offer.verb, offer.unit, target))
        return f"{target}: {chance:.0%}, {run:,} yd"
    if offer.verb == "aim" and offer.unit:
        ship = known.ship_named(offer.unit)
        shot = aids.prospect(known, ship, known.card(ship).batteries[0], known.ship_named(target))
        return f"{target}: {shot.refusal or f'{shot.chance:.0%}'}, {shot.yards:,} yd"
    return target
