from kingdom_gui.ui.play.score_table import lined_up


def test_rows_that_only_one_side_has_keep_the_others_in_line():
    ours = [("Court", [21]), ("Farmer", [9]), ("Discards", [-2])]
    theirs = [("Court", [16]), ("Archer", [4]), ("Farmer", [12]), ("Discards", [0])]
    assert lined_up(ours, theirs) == ([ours[0], ("Archer", ()), *ours[1:]], theirs)
    assert lined_up(theirs, ours) == (theirs, [ours[0], ("Archer", ()), *ours[1:]])
