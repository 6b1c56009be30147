"""Numbers of any size, for people."""

from math import log10

_LONGEST = 10**21


def readable(number: int) -> str:
    """`1,099,511,627,776`; past 21 digits, `2^100` or `about 5.15e47`."""
    sign, size = "-" * (number < 0), abs(number)
    if size < _LONGEST:
        return f"{number:,}"
    if size.bit_count() == 1:
        return f"{sign}2^{size.bit_length() - 1}"
    exponent, rest = divmod(log10(size), 1)
    return f"about {sign}{min(10**rest, 9.99):.2f}e{int(exponent)}"


def counted(number: int, noun: str) -> str:
    """`1 token`, `2 tokens`."""
    return f"{readable(number)} {noun}{'' if number == 1 else 's'}"
