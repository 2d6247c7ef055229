from tests.pasting import assert_can_be_pasted


def test_the_submission_can_be_pasted_as_it_is():
    assert_can_be_pasted("lintcode1749.py")
