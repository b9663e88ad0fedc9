import subprocess
import sys
from pathlib import Path

import pytest

from rules.dice.cost import check_affordable
from rules.dice.notation import parse
from rules.errors import RefusalError


@pytest.mark.parametrize(
    "text",
    [
        *["20d20kh10", "100d6", "10d10!", "20d6!", "10d100", "d10000", "2d10000kh1", "d%*d%"],
        *["4d100kh3", "10d10!kh5", "30d10!>=8", "+".join(["4d6kh3"] * 6), "8d6/2", "d6/(d6r1-1)"],
    ],
)
def test_everyday_and_large_rolls_are_affordable(text):
    check_affordable(parse(text))


@pytest.mark.parametrize(
    "text",
    ["100d100", "1000d6", "2d10000", "500d2!", "100d100kh50", "3d1000kh2", "d1000*d1000*d1000"],
)
def test_slow_odds_are_refused(text):
    with pytest.raises(RefusalError, match="too many outcomes"):
        check_affordable(parse(text))


@pytest.mark.parametrize("text", ["d6/(d2-1)", "6/dF", "6/(3d6>=5)", "6/(d6/2)", "6/(d6-d6)"])
def test_a_divisor_that_can_be_zero_is_refused(text):
    with pytest.raises(RefusalError, match="divisor"):
        check_affordable(parse(text))


def test_the_bot_can_check_costs_and_read_results_without_importing_icepool():
    code = "import sys, rules.dice.chances, rules.dice.cost; sys.exit('icepool' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[3])
