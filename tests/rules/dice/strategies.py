"""Text for property tests: well-formed notation, and near misses."""

from hypothesis import settings
from hypothesis import strategies as st

from rules.dice.notation import parse
from rules.errors import RefusalError

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)

pools = st.tuples(
    st.sampled_from(["", "1", "2", "3", "4"]),
    st.sampled_from(["d3", "d4", "d6", "dF"]),
    st.sampled_from(["", "", "r1", "ro1", "r<2", "ro>=2"]),
    st.sampled_from(["", "", "!"]),
    st.sampled_from(["", "", "kh1", "k2", "kl2", "dl1", "dh1"]),
    st.sampled_from(["", "", ">=2", "<3", "=1"]),
).map("".join)

notation = st.recursive(
    pools | st.integers(0, 12).map(str),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*/"), inner).map("".join)
        | inner.map("({})".format)
        | inner.map("-({})".format)
    ),
    max_leaves=4,
)

_PIECES = [
    *"dDwкkhlrof%!<>=+-*/()−×÷ ,.x²٣#\0\ud800",
    *("0", "1", "6", "20", "999", "10000", "2d6", "d20", "adv", "dis"),
]
any_text = st.text() | st.lists(st.sampled_from(_PIECES), max_size=12).map("".join) | notation


def _parsed(text):
    try:
        return parse(text)
    except RefusalError:
        return None


expressions = notation.map(_parsed).filter(lambda expression: expression is not None)
