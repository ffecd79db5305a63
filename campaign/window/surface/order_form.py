"""The picked unit's orders, in the panel. Any can be changed until the step is done."""

from functools import partial

from imgui_bundle import imgui

from campaign.text.surface.hints import ABOUT_HANDING_BACK, VERBS, about_refusing, order_label
from campaign.text.surface.tips import target_label
from campaign.window import widgets as ui
from campaign.window.canvas import measure
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.orders import order_list
from campaign.window.play.play_controls import PlayControls
from campaign.window.surface.order_input import OrderInput
from campaign.window.theme import ALARM, GOLD, QUIET, SMALL, SMALL_BOLD, TEXT, TINY
from tactical.core.decision import Action, Offer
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


class SurfaceOrderForm:
    def __init__(self, play: PlayControls, draft: DraftOrders, inputs: OrderInput) -> None:
        self.play, self.draft, self.inputs = play, draft, inputs
        self.adding: list[Action] = []  # legs to be added to a plot

    def draw(self) -> None:
        inputs = self.inputs
        division, ship = inputs.division, inputs.ship
        units = list(dict.fromkeys([division.name, inputs.picked] if division else [inputs.picked]))
        if inputs.complaint:
            ui.note(inputs.complaint, ALARM)
        if inputs.picked:
            imgui.separator()
            ui.take_focus(ui.pressed(ui.Key.o))
            with ui.tight():
                for unit in units:
                    self._unit(unit, division, ship if unit == inputs.picked else None)
                self._staff([*units, *(each.name for each in inputs.ships)])
        if inputs.wanted or self.adding:
            wanted, inputs.wanted = inputs.wanted or self.adding, []
            inputs.staff.order(self.play, inputs.known, wanted, bool(self.adding))

    def _unit(self, unit: str, division: Division | None, ship: Ship | None) -> None:
        inputs = self.inputs
        offers = [
            offer
            for offer in inputs.possible.offers
            if offer.unit == unit and offer.verb not in LEGS
        ]
        offers += [offer for offer in self.draft.offers.get(unit, []) if offer.verb in LEGS]
        if ship is None and division is not None and unit == inputs.picked:
            offers += self._for_all(division)
        if not offers and unit != inputs.picked:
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
        """The offers that go to every ship of a division at once. Their unit is ""."""
        ships = [ship.name for ship in self.inputs.known.ships_of(division)]
        offers = []
        for verb in ("aim", "launch"):
            targets = [
                target for name in ships for target in self.inputs.possible.targets(verb, name)
            ]
            offers += [Offer(verb, "", tuple(dict.fromkeys(targets)))] if targets else []
        return offers

    def _standing(self, division: Division | None, ship: Ship | None) -> dict[str, str]:
        """The planned target of each verb, or "on" for a switch that is on."""
        game, standing = self.inputs.plan.game, {}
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
            standing |= {"stream": "on" if s.sweeping else "", "lay": "on" if s.laying else ""}
            standing |= {"aim": game.ships[s.target].name} if s.target != NOBODY else {}
        return standing

    def _proposal(self, offer: Offer) -> Action | None:
        matter = matter_of(Action(offer.verb, offer.unit))
        proposed = (a for a in self.inputs.plan.proposed if matter_of(a) == matter)
        return next(
            (a for a in proposed if a.verb == offer.verb or a.verb in SWITCHED_OFF_BY), None
        )

    def _switch(self, offer: Offer, standing: dict[str, str]) -> None:
        verb, inputs = SWITCHED_OFF_BY.get(offer.verb, offer.verb), self.inputs
        (label, about), proposal = VERBS[verb], self._proposal(offer)
        on = bool(standing.get(verb)) or (proposal is not None and proposal.verb == verb)
        ui.flow(label, SMALL)
        with ui.styled(text=GOLD if proposal else TEXT):
            clicked = ui.button(label, about, lit=on, name=f"order: {verb}")
        if clicked and proposal:
            inputs.staff.refuse(inputs.known, [proposal])
        elif clicked:
            inputs.wanted = [Action(SWITCHES.get(verb, verb) if on else verb, offer.unit)]

    def _list(self, offer: Offer, standing: dict[str, str]) -> None:
        (_, about), proposal, inputs = VERBS[offer.verb], self._proposal(offer), self.inputs
        now = proposal.target if proposal else standing.get(offer.verb, "")
        label = order_label(offer.verb, now)
        width = measure(label, SMALL)[0] + ARROW
        if ui.last_item().right + width + 4 <= ui.room().right:
            imgui.same_line()
        with ui.styled(text=GOLD if proposal else TEXT):
            target, clicked = order_list(
                offer.verb, label, offer.targets, partial(_label, inputs, offer), width, now
            )
        ui.explain(about)
        units = [offer.unit] if offer.unit else [ship.name for ship in inputs.ships]
        actions = [Action(offer.verb, unit, target) for unit in units if target]
        if offer.verb in LEGS:
            self.adding = actions if clicked else self.adding
        elif actions:
            inputs.weighed = [action for action in actions if action in inputs.possible]
            inputs.wanted = inputs.weighed if clicked else []

    def _staff(self, units: list[str]) -> None:
        inputs, staff = self.inputs, self.inputs.staff
        proposed = [action for action in inputs.plan.proposed if action.unit in units]
        if proposed and self._button("Refuse proposal", about_refusing(proposed)):
            staff.refuse(inputs.known, proposed)
        offers = [offer for offer in inputs.possible.offers if offer.unit in units]
        kept = staff.kept(inputs.known) & {matter_of(Action(o.verb, o.unit)) for o in offers}
        if kept and self._button("Hand back", ABOUT_HANDING_BACK):
            staff.hand_back(inputs.known, kept)

    def _button(self, label: str, about: str) -> bool:
        ui.flow(label, SMALL)
        with ui.styled(text=GOLD):
            return ui.button(label, about)


def _label(inputs: OrderInput, offer: Offer, target: str) -> str:
    return target_label(inputs.known, Action(offer.verb, offer.unit, target))
