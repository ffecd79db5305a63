"""The rules reference opens at the rule behind a prompt, a refusal or a roll."""

from campaign.text.rulebook import RulePassage, books, sections
from tests.campaign.window.hands import RIGHT
from tests.campaign.window.positions import at_midway, on_the_chart


def opened(hands):
    title = hands.screen.shown.title
    hands.press("ESCAPE")
    return title


def test_prompt_opens_its_rule(hands, sit_down):
    sit_down(on_the_chart("DayOrNight"))
    hands.press("F1")
    assert opened(hands) == "Campaign: 4. A round of battle, Day or night"
    hands.click("rule: campaign rule 4, Day or night")
    assert opened(hands) == "Campaign: 4. A round of battle, Day or night"


def test_refusal_opens_its_rule_from_its_tip_and_from_its_notice(hands, sit_down):
    play = sit_down(on_the_chart("Patrols", "allies"), "cadet", "human")
    hands.hover("allies force: Pearl Harbor")
    hands.press("F1")
    assert opened(hands) == "Campaign: 8. Turn 1"
    hands.click("unit: Houston")
    hands.click("Aleutian Islands")
    assert "campaign rule 3" in play.deciding.complaint
    hands.click("rule: campaign rule 3")
    assert opened(hands) == "Campaign: 3. Movement"


def test_dice_and_their_lines_in_the_log_open_their_rules(hands, sit_down):
    play = sit_down(on_the_chart("HarborRaid"))
    hands.app.settings.pace = 1
    hands.click("main")
    play.update(0.9 * play.animation_queue.animation.seconds)
    hands.frames(2)
    shot = next(event for event in play.animation_queue.log if event.kind == "attack")
    hands.click(f"card: {shot.facts['unit']}", RIGHT)
    assert opened(hands) == "Campaign: 4. A round of battle, The action"
    hands.click("tab: Log")
    hands.click(next(name for name in hands.spots if name.endswith("rule 4, Damage")))
    assert opened(hands) == "Campaign: 4. A round of battle, Damage"


def test_search_die_opens_its_rule_and_a_page_leads_to_another(hands, sit_down):
    sit_down(at_midway("DeckOrders"))
    hands.click("search")
    assert hands.screen.shown.title == "Carrier: 3. Search and radar"
    hands.click("link: carrier rule 14")
    assert hands.screen.shown.title == "Carrier: 14. Special rules"
    hands.click("way back")
    assert opened(hands) == "Carrier: 3. Search and radar"


def test_every_section_can_be_shown_and_searched(hands):
    hands.click("Rules")
    for book in books():
        for section in sections(book):
            hands.screen.shown = RulePassage(section)
            hands.frames()
            assert f"{book} {section.title}" in hands.spots
    hands.type("search", "BOTTOMED")
    assert "Campaign: 9. Balance" not in hands.spots
    hands.click("Campaign: 5. Air raids")
    assert "bottomed" in hands.screen.shown.markdown


def test_book_can_be_read_through(hands):
    hands.click("Rules")
    hands.click("next section")
    assert hands.screen.shown.section is sections("playing")[1]


def test_how_to_play_a_convoy_is_a_link_away_and_has_no_picture(hands):
    for name in ("Rules", "A single battle", "link: playing convoy"):
        hands.click(name)
    assert hands.screen.shown.title == "Playing convoy: Playing a convoy operation"
    assert not any("as germany sees it" in words for words in hands.screen.shown.section.words)
