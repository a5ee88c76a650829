"""Which of the likenesses that `slip_for` finds are too close to be two words."""

_SHORTEST_SWAPPED, _SHORTEST_CLIPPED = 5, 6  # below these, form and from, or cost and coast


def is_typo(typed: str, meant: str) -> bool:
    """Two letters swapped, a consonant doubled, or a letter lost inside a long word.

    Not price and prize, nor skill and skills.
    """
    typed, meant = typed.casefold(), meant.casefold()
    if sorted(typed) == sorted(meant):
        return len(meant) >= _SHORTEST_SWAPPED
    if any(typed == meant[:n] + letter + meant[n:] for n, letter in enumerate(meant) if letter not in "aeious"):
        return True
    clipped = (meant[:n] + meant[n + 1 :] for n in range(1, len(meant) - 2))
    return len(meant) >= _SHORTEST_CLIPPED and typed in clipped
