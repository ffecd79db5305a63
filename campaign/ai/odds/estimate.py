"""A battle's result by formula, for plans that must weigh thousands of battles.

The constants are fitted to the battles of `simulation.py`. Chances are in thousandths, and fire
and staying power in hundredths, as in `ForceSums`. `days` and `nights` are the percentages of
rounds that have each kind of action.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.force import ONE_UNIT, ForceSums
from campaign.ai.odds.worth import AreaStake
from tactical.core.sides import JAPAN, Side

if TYPE_CHECKING:
    from mypy_extensions import i64

SURE: Final = 1000
FRESH_AIR_UNIT: Final = 234  # its staying power
FIRE_PADDING: Final = 20  # added to air strikes and gunfire before their ratios are compared

# The chance of surviving fire is exp(-FIRE_DECAY / SURE * fire / staying power).
FIRE_DECAY: Final = 1400
OVERWHELMING_RATIO: Final = 4  # of fire to staying power, at which nothing survives
DUEL_SCALE: Final = 700  # the staying power at which that curve is used to compare strengths

# Strength at sea is fire times staying power, to which a base is added.
GUN_BASE: Final = 285
STRIKE_BASE: Final = 335
SCREEN_SHELTER: Final = 2  # how many times a screen counts for the aircraft behind it
STRIKE_PERCENT: Final = 125
# How little luck counts at sea: a least, a further part that grows with the forces, and the size
# of the forces at which half of that part applies.
SEA_STEEPNESS: Final = 105
SEA_STEEPNESS_GROWTH: Final = 320
SEA_HALF_SIZE: Final = 2100

# Strength in the air is made in the same way, for each kind of fire.
DECK_FIRE_BASE: Final = 45
DECK_FIRE_ALOFT_PERCENT: Final = 65
LAND_FIRE_BASE: Final = 235
LAND_FIRE_DECKS_PERCENT: Final = 150
GUNS_ON_DECKS_BASE: Final = 135
GUNS_ON_DECKS_PERCENT: Final = 250
GUNS_ON_DECKS_ALOFT_PERCENT: Final = 145  # the enemy's air units dilute what the guns can do
GUNS_ON_DECKS_SCREEN_PERCENT: Final = 50  # of the enemy's screen, taken from the gunfire
FEWEST_DAYS: Final = 10
AIR_STEEPNESS: Final = 140
AIR_STEEPNESS_GROWTH: Final = 400
AIR_HALF_SIZE: Final = 1440
AIR_SIZE_ALOFT_PERCENT: Final = 95

# The length of a battle, in hundredths of a round.
ROUNDS_ON_PATROLS: Final = 40  # for which the winner's patrols are under fire
ROUNDS_OF_LOSSES: Final = 125
CLOSE_BATTLE_PERCENT: Final = 30  # of the variance of winning, added to both
AIR_UNIT_ROUNDS: Final = 65  # added where air units have as much staying power as the fire on them
MOST_AIR_UNIT_ROUNDS: Final = 100
PURSUIT_ROUNDS: Final = 24  # added to the loser's losses

# Keeping a patrol.
CARRIER_DECOY_PERCENT: Final = 50  # of the carriers' share of the strikes, drawn off the patrols
SWEEPER_THRESHOLD: Final = 30  # the staying power, beyond the patrols', that counts as no sweeper
SWEEPER_HALF: Final = 10  # the sweepers' staying power at which half of the risk applies

# Losses by day: how strongly each kind of unit draws the strikes, and how much worth it loses.
CARRIER_DRAW_PERCENT: Final = 455
AIR_UNIT_DRAW_PERCENT: Final = 125
FIRE_ON_CARRIERS_PERCENT: Final = 365
CARRIER_LOSS_PERCENT: Final = 70
SCREEN_LOSS_PERCENT: Final = 90
AIR_UNIT_LOSS_PERCENT: Final = 130
# Losses at night.
NIGHT_SCREEN_STAYING_PERCENT: Final = 130
NIGHT_CARRIER_STAYING_PERCENT: Final = 405
NIGHT_SCREEN_COVER_PERCENT: Final = 55  # of the screen, taken from the gunfire on carriers
NIGHT_LOSS_PERCENT: Final = 80

# Landings.
STRIKE_ON_MARINES_PERCENT: Final = 70
MARINES_SCREEN_COVER_PERCENT: Final = 90  # of the screen, taken from the gunfire on marines
MARINES_STOPPED_PER_LOSS: Final = 3  # one in this many that fail to land is destroyed
SPARE_MARINES_DIVISOR: Final = 2000  # each spare unit makes up half of the chance of failing
GROUNDING_DIVISOR: Final = 1500  # a sure landing gains two thirds of grounding the air units


def prefers_day(own: ForceSums, other: ForceSums) -> bool:
    strike = own.strike()
    if own.screen + own.decks == 0 or other.screen + other.decks + other.marines == 0:
        return strike > 0
    if strike == 0:
        return other.strike() == 0 and own.gunfire < other.gunfire
    by_day: i64 = (strike + FIRE_PADDING) * (other.gunfire + FIRE_PADDING)
    return by_day >= (other.strike() + FIRE_PADDING) * (own.gunfire + FIRE_PADDING)


def spared(fire: i64, staying: i64) -> i64:
    """The chance that a unit survives, when units of this total staying power share the fire."""
    if fire == 0:
        return SURE
    if fire >= OVERWHELMING_RATIO * staying:
        return 0
    x: i64 = FIRE_DECAY * fire // staying
    # The divisor is the series 1 + x + x²/2 + x³/6 for exp(x), in thousandths.
    return SURE * SURE // (SURE + x + x * x * (3 * SURE + x) // (6 * SURE * SURE))


def duel(own: i64, other: i64, steep: i64) -> i64:
    """The chance that the first strength beats the second. A greater `steep` makes luck count
    less."""
    if own == 0 or other == 0:
        return SURE if own else 0 if other else SURE // 2
    lead: i64 = SURE * (own - other) // (own + other)
    x: i64 = lead * steep // 100
    x += x * lead // SURE * lead // SURE
    tail: i64 = spared(x if x > 0 else -x, DUEL_SCALE)
    chance: i64 = SURE * SURE // (SURE + tail)
    return chance if x > 0 else SURE - chance


def _air_strength(own: ForceSums, other: ForceSums, days: i64, nights: i64) -> i64:
    """Strength in the fight for the air. Gunfire counts if it can pass the enemy's screen."""
    decks: i64 = own.decks + own.aloft * DECK_FIRE_ALOFT_PERCENT // 100 + DECK_FIRE_BASE
    fields: i64 = own.decks * LAND_FIRE_DECKS_PERCENT // 100 + own.aloft + LAND_FIRE_BASE
    strength: i64 = own.deck_fire * decks + own.land_fire * fields
    through: i64 = own.gunfire - other.screen * GUNS_ON_DECKS_SCREEN_PERCENT // 100
    if other.decks and through > 0:
        targets: i64 = other.decks + other.aloft * GUNS_ON_DECKS_ALOFT_PERCENT // 100
        share: i64 = GUNS_ON_DECKS_PERCENT * other.decks // targets
        staying: i64 = own.decks + own.aloft + GUNS_ON_DECKS_BASE
        strength += through * nights * share // (100 * days) * staying
    return strength


def _strength(own: ForceSums, days: i64, nights: i64) -> i64:
    """Fire times staying power. A screen does most for the carriers behind it."""
    whole: i64 = own.decks + own.aloft + own.screen + GUN_BASE
    sheltered: i64 = own.decks + own.aloft + own.screen * SCREEN_SHELTER + STRIKE_BASE
    by_day: i64 = own.strike() * days * sheltered * STRIKE_PERCENT // 100
    return (by_day + own.gunfire * nights * whole) // 100


def _flown_percent(other: ForceSums, flown: i64) -> i64:
    """The percentage of air strength that counts against `other` in a flown battle."""
    return 100 * (other.decks + other.aloft + 1) // (other.decks + other.aloft * 100 // flown + 1)


def win_chance(own: ForceSums, other: ForceSums, days: i64, nights: i64, flown: i64) -> i64:
    """The chance that `own` is the side left in the area. Only aircraft remove air units."""
    size: i64 = own.size() + other.size()
    steep: i64 = SEA_STEEPNESS + SEA_STEEPNESS_GROWTH * size // (size + SEA_HALF_SIZE)
    at_sea: i64 = duel(_strength(own, days, nights), _strength(other, days, nights), steep)
    if own.aloft + other.aloft == 0:
        return at_sea
    days = max(days, FEWEST_DAYS)
    ours, theirs = _air_strength(own, other, days, nights), _air_strength(other, own, days, nights)
    if flown != 100 and own.deck_fire + other.deck_fire:
        ours, theirs = ours * _flown_percent(other, flown), theirs * _flown_percent(own, flown)
    size = own.decks + other.decks + (own.aloft + other.aloft) * AIR_SIZE_ALOFT_PERCENT // 100
    steep = AIR_STEEPNESS + AIR_STEEPNESS_GROWTH * size // (size + AIR_HALF_SIZE)
    in_air: i64 = duel(ours, theirs, steep)
    if own.aloft and other.aloft:
        return in_air
    return max(in_air, at_sea) if own.aloft else min(in_air, at_sea)


def _any_spared(fire: i64, staying: i64, count: i64) -> i64:
    """The chance that at least one of `count` units, in hundredths, survives the fire."""
    each: i64 = SURE - spared(fire, staying)
    none: i64 = each
    while count > ONE_UNIT + ONE_UNIT // 2 and none:
        none = none * each // SURE
        count -= ONE_UNIT
    return SURE - none


class SideEstimate:
    """One side's prospects in a battle, as `weigh` or `unopposed` last set them."""

    def __init__(self) -> None:
        self.wins: i64 = 0  # the chance that it is the side left in the area
        self.holds: i64 = 0  # the chance that it also has a patrol left
        self.lands: i64 = 0  # the chance that its marines get ashore
        self.loses: i64 = 0  # the worth that it can expect to lose
        self.bonus: i64 = 0  # any further worth that it gains by winning

    def unopposed(self, own: ForceSums) -> None:
        self.wins = self.lands = SURE if own.size() else 0
        self.holds = SURE if own.aloft else min(SURE, SURE // ONE_UNIT * own.patrols)
        self.loses = 0

    def weigh(self, own: ForceSums, other: ForceSums, wins: i64, days: i64, nights: i64) -> None:
        """Work out the side's prospects from its chance of winning. A close battle lasts longest,
        and a lost one ends in a pursuit."""
        close: i64 = wins * (SURE - wins) // SURE * CLOSE_BATTLE_PERCENT // 100
        slow: i64 = 0  # air units take long to wear down
        if other.aloft and own.strike():
            slow = min(MOST_AIR_UNIT_ROUNDS, AIR_UNIT_ROUNDS * other.aloft // own.strike())
            slow = slow * wins // SURE
        self.wins = wins
        rounds: i64 = ROUNDS_ON_PATROLS + close + slow
        self.holds = wins * self._keeps_patrol(own, other, rounds, days, nights) // SURE
        rounds = ROUNDS_OF_LOSSES + close + slow + (SURE - wins) * PURSUIT_ROUNDS // SURE
        by_day = _day_losses(own, other.strike() * rounds // 100)
        by_night = _night_losses(own, other.gunfire * rounds // 100)
        self.loses = (days * by_day + nights * by_night) // 100
        if own.marines:
            bombs: i64 = other.strike() * STRIKE_ON_MARINES_PERCENT // 100
            shells: i64 = max(0, other.gunfire - own.screen * MARINES_SCREEN_COVER_PERCENT // 100)
            bombed = SURE - spared(bombs, own.marines + own.decks // 2)
            shelled = SURE - spared(shells, own.marines)
            self.lands = max(0, SURE - (days * bombed + nights * shelled) // 100)

    def _keeps_patrol(
        self, own: ForceSums, other: ForceSums, rounds: i64, days: i64, nights: i64
    ) -> i64:
        """The chance that a patrol survives a battle that the side wins."""
        staying: i64 = own.patrols + own.aloft
        if staying == 0:
            return 0
        count: i64 = own.patrols + ONE_UNIT * own.aloft // FRESH_AIR_UNIT
        strike: i64 = other.strike() * rounds // 100
        strike -= strike * own.decks * CARRIER_DECOY_PERCENT // (100 * (own.decks + staying))
        by_day = _any_spared(strike, max(ONE_UNIT, staying), count)
        guns: i64 = other.gunfire * rounds // 100
        by_night = SURE if own.aloft else _any_spared(guns, max(ONE_UNIT, staying), count)
        lost: i64 = SURE - (days * by_day + nights * by_night) // (days + nights)
        sweeping: i64 = max(0, own.screen + own.decks - own.patrols - SWEEPER_THRESHOLD)
        kept: i64 = SURE - lost * sweeping // (sweeping + SWEEPER_HALF)
        return kept if staying >= ONE_UNIT else kept * staying // ONE_UNIT

    def gain(self, own: ForceSums, stake: AreaStake, enemy_holds: i64) -> i64:
        """The worth that the side can expect to win, less its losses."""
        total: i64 = self.holds * stake.flag + self.wins * self.bonus
        total -= self.holds * stake.flag * stake.at_risk(own) // 100
        if stake.raid and own.deck_fire:
            total += self.wins * stake.raided_by(own)
        if own.marines:
            total += self._landings(own, stake, enemy_holds)
        return total // SURE - self.loses

    def _landings(self, own: ForceSums, stake: AreaStake, enemy_holds: i64) -> i64:
        stopped: i64 = (SURE - self.lands) * stake.marines * own.marines
        total: i64 = -stopped // (MARINES_STOPPED_PER_LOSS * ONE_UNIT)
        left: i64 = own.marines // ONE_UNIT
        for beach in stake.beaches:
            needed: i64 = beach.garrison + 1
            if left >= needed:
                left -= needed
                kept: i64 = SURE - enemy_holds if beach.surrounded else SURE
                prize: i64 = beach.prize
                spares: i64 = left * self.lands * (SURE - self.lands) // SPARE_MARINES_DIVISOR
                total += (self.lands + spares) * (prize * kept // SURE)
        return total


def _day_losses(own: ForceSums, fire: i64) -> i64:
    """The worth lost to air strikes, most of which go for the carriers."""
    if fire == 0:
        return 0
    draw: i64 = own.decks * CARRIER_DRAW_PERCENT // 100 + own.aloft * AIR_UNIT_DRAW_PERCENT // 100
    draw += own.screen + own.patrols
    if draw == 0:
        return 0
    carriers: i64 = own.deck_worth * (SURE - spared(fire * FIRE_ON_CARRIERS_PERCENT // 100, draw))
    others: i64 = own.screen_worth * SCREEN_LOSS_PERCENT + own.air_worth * AIR_UNIT_LOSS_PERCENT
    others *= SURE - spared(fire, draw)
    return (carriers * CARRIER_LOSS_PERCENT + others) // (100 * SURE)


def _night_losses(own: ForceSums, fire: i64) -> i64:
    if fire == 0:
        return 0
    screen: i64 = own.screen * NIGHT_SCREEN_STAYING_PERCENT // 100
    lost: i64 = own.screen_worth * (SURE - spared(fire, screen))
    through: i64 = fire - own.screen * NIGHT_SCREEN_COVER_PERCENT // 100
    if through > 0 and own.decks:
        decks: i64 = own.decks * NIGHT_CARRIER_STAYING_PERCENT // 100
        lost += own.deck_worth * (SURE - spared(through, decks))
    return lost * NIGHT_LOSS_PERCENT // (100 * SURE)


class AreaEstimate:
    """Values the battle in one area for any two forces, as Japan's gain less the Allies'."""

    def __init__(self, japanese_stake: AreaStake, allied_stake: AreaStake) -> None:
        self.japanese_stake = japanese_stake
        self.allied_stake = allied_stake
        self.japan = SideEstimate()
        self.allies = SideEstimate()

    def under_threat(self, invader: Side, percent: int) -> AreaEstimate:
        """A copy for an area that the invader's marines could still reach. Winning there gains it a
        percentage of the best base's worth."""
        estimate = AreaEstimate(self.japanese_stake, self.allied_stake)
        stake = self.japanese_stake if invader is JAPAN else self.allied_stake
        part = estimate.japan if invader is JAPAN else estimate.allies
        part.bonus = stake.beaches[0].prize * percent // 100 if stake.beaches else 0
        return estimate

    def value(self, japan: ForceSums, allies: ForceSums) -> i64:
        value = self._as_they_stand(japan, allies)
        if japan.marines and allies.aloft and _grounds(japan, self.japanese_stake):
            lands = self.japan.lands
            grounded = self._as_they_stand(japan, _grounded(allies))
            value += (grounded - value) * lands // GROUNDING_DIVISOR
        elif allies.marines and japan.aloft and _grounds(allies, self.allied_stake):
            lands = self.allies.lands
            grounded = self._as_they_stand(_grounded(japan), allies)
            value += (grounded - value) * lands // GROUNDING_DIVISOR
        return value

    def _as_they_stand(self, japan: ForceSums, allies: ForceSums) -> i64:
        if japan.size() == 0 or allies.size() == 0:
            self.japan.unopposed(japan)
            self.allies.unopposed(allies)
        else:
            self._weigh(japan, allies)
        gain = self.japan.gain(japan, self.japanese_stake, self.allies.holds)
        return gain - self.allies.gain(allies, self.allied_stake, self.japan.holds)

    def _weigh(self, japan: ForceSums, allies: ForceSums) -> None:
        by_day = prefers_day(japan, allies)
        days: i64 = 100 if by_day else 0
        nights: i64 = 100 - days
        if by_day != prefers_day(allies, japan):
            stake = self.japanese_stake if by_day else self.allied_stake
            days, nights = stake.days, stake.nights
        wins = win_chance(japan, allies, days, nights, self.japanese_stake.flown)
        self.japan.weigh(japan, allies, wins, days, nights)
        self.allies.weigh(allies, japan, SURE - wins, days, nights)


def _grounds(invader: ForceSums, stake: AreaStake) -> bool:
    """Whether the marines could take every enemy airfield on the area."""
    needed = 0
    for beach in stake.beaches:
        needed += ONE_UNIT * (beach.garrison + 1)
    return len(stake.beaches) == stake.enemy_airfields and invader.marines >= needed


def _grounded(force: ForceSums) -> ForceSums:
    """The force without its air units."""
    ships = ForceSums()
    ships.add(force)
    ships.land_fire = ships.aloft = ships.air_worth = 0
    return ships
