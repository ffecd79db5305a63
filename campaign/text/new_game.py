"""What a player is told as he chooses a game: the sides, the opponents and the kinds of battle."""

from tactical.core.sides import ALLIES, JAPAN

ABOUT_SIDES = {
    JAPAN: "Strike first, take bases, and build a lead that will last.",
    ALLIES: "Trade space for time, and win it back with the new fleet.",
}
AIM_OF_THE_GAME = (
    "Each turn both sides send out their fleets, and fight wherever they meet. The side that is "
    "left patrolling a sea area holds it, and scores its points. Whoever leads after eight turns "
    "wins.\n\nThe computer will advise you, or take any step for you."
)
ABOUT_LEVELS = {
    "random": "Makes any legal move. It is for trying out the controls.",
    "cadet": "Follows rules of thumb. It is a fair opponent for a first game.",
    "captain": "Plans each phase as a whole, and weighs the odds in every area.",
    "admiral": "Also allows for your best reply, and for the turns to come.",
}
BATTLE_KINDS = {
    "carrier": ("Carriers", "Search, strike and defend, aircraft by aircraft."),
    "surface": ("Guns", "Guns and torpedoes, by day and by night."),
    "convoy": ("Convoys", "Hidden movement, submarines and air attack."),
}
