"""What a translator is given, and the code that would leave them out."""

import pytest

import messages


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('tr(f"{name} wins")', "one literal"),
        ('tr("Ann " + verb)', "one literal"),
        ('tr("{name} wins", who=name)', "placeholders"),
        ('tr("{name wins", name=name)', "brace"),
        ('tr_plural("a crown", "{n} crowns", 2)', "placeholders"),
        ('tr("Lake").lower()', "whole as it is"),
        ('IllegalMove(f"{name} may not")', "not a message"),
    ],
)
def test_a_message_that_cannot_be_translated_is_found(write, code, fault):
    (found,) = messages.faults([write("a.py", f"def say():\n    return {code}")])
    assert "a.py:2: " in found
    assert fault in found


def test_a_message_must_wait_for_the_language(write):
    file = write("a.py", 'EARLY = tr("Lake")\nFINE = tr_later("Lake")')
    (found,) = messages.faults([file])
    assert "a.py:1: it is translated before" in found


def test_the_catalogue_has_the_text_of_code_schemas_and_rulesets():
    texts = {each.text for each in messages.all_messages()}
    assert {"Undo", "Who designed it.", "Crown of Thorns", "wheat"} <= texts
    assert "crown-of-thorns" not in texts
