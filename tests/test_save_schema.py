from tests.save_schema import breaking_changes, present_lines, recorded_lines

RECORDED = ["state Ship", "state Ship.hull: int", "state Ship.duty = patrol"]


def test_no_saved_field_has_changed_without_a_new_format():
    """If this fails, add a format with a migration: docs/dev/save-format.md says how."""
    assert breaking_changes(recorded_lines(), present_lines()) == []


def test_the_recorded_schema_is_up_to_date():
    """If this alone fails, run `python -m tests.save_schema`."""
    assert recorded_lines() == present_lines()


def test_a_renamed_or_retyped_or_new_required_field_is_a_breaking_change():
    renamed = [line.replace("hull", "boxes") for line in RECORDED]
    assert breaking_changes(RECORDED, renamed) == [
        "- state Ship.hull: int",
        "+ state Ship.boxes: int",
    ]
    assert breaking_changes(RECORDED, [line.replace("int", "str") for line in RECORDED])
    assert breaking_changes(RECORDED, RECORDED[:2]) == ["- state Ship.duty = patrol"]
    assert breaking_changes(RECORDED, [*RECORDED, "state Ship.fuel: int"])


def test_a_new_record_word_or_optional_key_is_not_a_breaking_change():
    added = ["event storm", "event storm.area: str", "state Ship.duty = sweep"]
    added.append("state Ship.fuel: int (optional)")
    assert breaking_changes(RECORDED, RECORDED + added) == []
