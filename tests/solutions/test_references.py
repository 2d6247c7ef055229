import pytest

from tests.pasting import assert_can_be_pasted


@pytest.mark.parametrize("name", ["uva10181", "lintcode1749"])
def test_can_be_pasted_as_it_is(name):
    assert_can_be_pasted(f"reference/{name}.py")
