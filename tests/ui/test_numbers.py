import pytest

from tetris.ui.numbers import nearest, read_number


@pytest.mark.parametrize(
    ("words", "number"),
    [
        *[("100", 100), (" 007 ", 7), ("16.7", 16.7), ("16,7", 16.7), (".5", 0.5), ("5.", 5), ("0,125", 0.125)],
        *[("1,000", 1000), ("1,000,000", 1e6), ("1 000", 1000), ("-5", -5), ("83ms", 83), ("83 MS", 83)],
        *[("\uff11\uff16\uff0e\uff17", 16.7), ("\u0661\u0660\u0660", 100)],
        *[(words, None) for words in ("", ".", "-", "abc", "6 f", "1e3", "1.2.3", "nan", "inf", "1_0", "5-3", "²")],
        ("2:30", None),
    ],
)
def test_a_number_is_read_as_people_write_it(words, number):
    assert read_number(words, "167 ms · 10.0 f") == number


@pytest.mark.parametrize(
    ("words", "seconds"),
    [("2:00", 120), ("2:30", 150), ("2:", 120), (":45", 45), ("1:00:00", 3600), ("90", 90), ("2:x", None)],
)
def test_a_time_is_read_as_a_clock_shows_it(words, seconds):
    assert read_number(words, "3:00") == seconds


@pytest.mark.parametrize("values", [range(50, 201, 10), range(1, 31), range(0, 101, 5)])
def test_the_nearest_of_a_range_is_the_nearest_of_its_list(values):
    for quarters in range(-40, 1000):
        assert nearest(values, quarters / 4) == nearest(list(values), quarters / 4)


def test_a_huge_range_is_not_gone_through():
    assert (nearest(range(2**31), 123456789), nearest(range(2**31), 1e16)) == (123456789, 2**31 - 1)
