"""Games in progress, for the tests of saves."""

from campaign import battle_between, new_battle, new_campaign
from campaign.session import Session
from tactical.core.codec import encode
from tactical.core.decision import Action


def run(session):
    return [event for events in session.advance() for event in events]


def play_until(session, topic):
    """The people take the computer's advice."""
    run(session)
    while session.decision().topic != topic:
        session.submit(asking_for(topic, session.suggestion()))
        run(session)
    return session


def asking_for(topic, actions):
    """The same orders, but with the helm kept by the admiral if the topic needs that."""
    if topic not in ("Helm", "Scramble"):
        return actions
    return [Action("helm", a.unit, "ask") if a.verb == "helm" else a for a in actions]


def on_the_chart(path, japan="human", allies="cadet"):
    return Session.begin(new_campaign(1, carrier_battles="board"), japan, allies, 1, path)


def in_a_battle(path, japan="human", allies="cadet"):
    battle = new_battle(battle_between("Zuiho,Tone", "Yorktown,Astoria", search="dice"), 2)
    return Session.begin(battle, japan, allies, 2, path)


def finish(session):
    """Returns the state after each commit."""
    states = []
    while not session.game.over:
        if session.waits_for_person():
            session.submit(session.suggestion())
        else:
            next(session.advance())
        states.append(encode(session.game))
    return states
