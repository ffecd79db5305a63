"""What a decision can be about. Programs read these values, so they never change."""

from enum import StrEnum


class Topic(StrEnum):
    # The campaign
    STRIKE_FORCE = "StrikeForce"  # which ships sail against Pearl Harbor
    PATROLS = "Patrols"  # which ships patrol where, and which are repaired
    PLACE_AIR = "PlaceAir"  # where an air unit goes
    MOVE_MARINES = "MoveMarines"  # where marines go
    SWEEPS = "Sweeps"  # which ships sweep where
    PLACE_SUBMARINE = "PlaceSubmarine"  # where a submarine goes
    PICK_AREA = "PickArea"  # which area is fought next
    DAY_OR_NIGHT = "DayOrNight"  # whether to seek a day action or a night one
    CARRIERS_FIRE = "CarriersFire"  # which carriers fire their guns at night
    DAY_ATTACK = "DayAttack"  # the targets of air strikes
    HARBOR_ATTACK = "HarborAttack"  # the targets of air strikes, off Hawaii on turn 1
    HARBOR_RAID = "HarborRaid"  # the targets in Pearl Harbor
    SURPRISE_ATTACK = "SurpriseAttack"  # the targets in Indonesia on turn 1
    NIGHT_ATTACK = "NightAttack"  # the targets of gunfire
    SUBMARINE_ATTACK = "SubmarineAttack"  # a submarine's target
    RAID = "Raid"  # the targets of an air raid on ports and bases
    RETREAT = "Retreat"  # whether to stay or retreat
    STAY_OFF_HAWAII = "StayOffHawaii"  # whether the strike force stays off Hawaii
    SPLIT = "Split"  # the groups in which ships retreat
    PURSUE = "Pursue"  # which ships pursue each group
    PICK_PURSUIT = "PickPursuit"  # which pursuit is fought next
    LANDINGS = "Landings"  # where marines land
    TO_PORT = "ToPort"  # where units go that are out for the turn
    RETURN = "Return"  # where units go at the end of the turn
    SUBSTITUTE = "Substitute"  # which ship is withdrawn in place of a lost one
    HOW_TO_FIGHT = "HowToFight"  # whether to command a battle, watch it or resolve it

    # A carrier battle
    FORM_GROUPS = "FormGroups"  # which ships sail in which task group
    BATTLE_PLAN = "BattlePlan"  # how the battle is to be fought on the sea plot
    SEA_PLOT = "SeaPlot"  # courses, searches and strikes on the sea plot
    DECK_ORDERS = "DeckOrders"  # arming, spotting, CAP and strikes
    ENTRY = "Entry"  # from which side a strike comes in, and at what
    INTERCEPT = "Intercept"  # how the CAP meets a raid, and how the ships steer in it
    SCRAMBLE = "Scramble"  # which fighters take off during a raid
    PLAN_MOVE = "PlanMove"  # each aircraft's next card
    HELM = "Helm"  # how a task group under attack turns

    # A surface action
    PLOT_ORDERS = "PlotOrders"  # courses, speeds and formations
    GUN_ORDERS = "GunOrders"  # targets for the guns
    TORPEDO_ORDERS = "TorpedoOrders"  # torpedo launches
    EMERGENCY_TURNS = "EmergencyTurns"  # which ships turn away from torpedoes
    DAMAGE_PARTIES = "DamageParties"  # which repair each ship tries
    RAID_ORDERS = "RaidOrders"  # targets for aircraft

    # A convoy operation
    PLACE_SUBMARINES = "PlaceSubmarines"  # where submarines start
    SAILING_ORDERS = "SailingOrders"  # where each force sails
    ASSIGN_SEARCHES = "AssignSearches"  # where air units search
    ASSIGN_PATROLS = "AssignPatrols"  # what air units cover
    ORDER_STRIKES = "OrderStrikes"  # what air units strike
    AIM_FLIGHTS = "AimFlights"  # which ship each flight attacks
    OPPORTUNITY_ATTACKS = "OpportunityAttacks"  # attacks on submarines that have been located
    CHOOSE_VICTIM = "ChooseVictim"  # a submarine's target
    PLAY_CHITS = "PlayChits"  # which chits are played on a submarine's attack
    OFFER_BATTLE = "OfferBattle"  # whether to engage an enemy force
    CHOOSE_MANOEUVRES = "ChooseManoeuvres"  # whether each ship closes, holds or opens the range
    AIM_GUNS = "AimGuns"  # each ship's target
