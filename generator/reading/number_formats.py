"""A cell's value as its format code shows it."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from generator.reading.date_formats import shown_date
from generator.reading.format_codes import Condition, Section, Token, sections_of

_GENERAL_WIDTH = 11  # characters, without the sign
_ROUNDING = Context(prec=2000, rounding=ROUND_HALF_UP)  # room for any float under any code
_UNFILLED = {"0": "0", "?": " ", "#": ""}
_GENERAL = Section((Token("general", ""),))
_LONG_DATE = ("[$-f800]", "[$-x-sysdate]")  # Excel shows the system's long date, whatever code follows


def shown_number(value: float, code: str, from_1904: bool = False) -> str:
    """Raises ArithmeticError where a spreadsheet shows ####."""
    if code.lower().startswith(_LONG_DATE):
        code = "dddd, mmmm d, yyyy"
    size = Decimal(f"{abs(value):.15g}")  # a spreadsheet keeps 15 digits, so 2.675 rounds up
    if not size.is_finite():
        raise OverflowError(value)
    section, minus = _section_for(value, sections_of(code))
    if section.has("date", "elapsed", "noon"):
        if minus and any(kind == "date" and text[0] in "ydYD" for kind, text in section.tokens):
            return shown_date(value, section.tokens, from_1904).strip()  # LibreOffice's days before 1900
        text = shown_date(abs(value), section.tokens, from_1904)
    elif section.has("general"):
        text = "".join(_general(size) if kind == "general" else text for kind, text in section.tokens)
    else:
        text, is_zero = _number(size, section.tokens)
        minus = minus and not is_zero
    text = re.sub(" +", " ", text).strip()
    return f"-{text}" if minus and text else text


def shown_text(text: str, code: str) -> str:
    sections = sections_of(code)
    if len(sections) < 4 and not sections[-1].has("@"):
        return text
    before, at, after = "".join("\0" if kind == "@" else part for kind, part in sections[-1].tokens).partition("\0")
    return before + text + after.replace("\0", text) if at else before


def _section_for(value: float, sections: Sequence[Section]) -> tuple[Section, bool]:
    """Also whether to add a minus: a section that is for negative numbers writes its own."""
    numeric = [section for section in sections[:3] if not section.has("@")] or [_GENERAL]
    usual: list[Condition | None] = [None]
    if len(numeric) == 2:
        usual = [Condition(">=", 0), None if numeric[0].condition else Condition("<", 0)]
    elif len(numeric) == 3:
        usual = [Condition(">", 0), Condition("<", 0), None]
    for section, default in zip(numeric, usual, strict=True):
        condition = section.condition or default
        if condition is None:
            return section, value < 0 and numeric[0].condition not in (Condition(">", 0), Condition(">=", 0))
        if condition.holds(value):
            return section, value < 0 and not condition.only_negative
    return _GENERAL, value < 0


def _rounded(size: Decimal, decimals: int) -> Decimal:
    return size.quantize(Decimal(1).scaleb(-decimals), context=_ROUNDING)


def _general(size: Decimal) -> str:
    exact = f"{size.normalize():f}"
    if len(exact) <= _GENERAL_WIDTH:
        return exact
    if -4 <= size.adjusted() < _GENERAL_WIDTH:
        whole_digits = max(size.adjusted(), 0) + 1
        return f"{_rounded(size, max(_GENERAL_WIDTH - whole_digits - 1, 0)).normalize():f}"
    return _scientific(size, sections_of("0.#####E+00")[0].tokens)


def _number(size: Decimal, tokens: Sequence[Token]) -> tuple[str, bool]:
    """The text, and whether it shows zero."""
    kinds = [token.kind for token in tokens]
    size = size.scaleb(2 * kinds.count("%"))
    if "exponent" in kinds:
        return _scientific(size, tokens), size == 0
    for slash in range(1, len(tokens) - 1):
        if kinds[slash - 1 : slash + 1] == ["digit", "/"] and _is_denominator(tokens[slash + 1]):
            return _fraction(size, tokens, slash)
    if "digit" not in kinds:
        return "".join(token.text for token in tokens), False
    return _decimal(size, tokens)


def _decimal(size: Decimal, tokens: Sequence[Token]) -> tuple[str, bool]:
    tokens, grouped, thousands = _without_commas(tokens)
    before, after = _split_at(tokens, ".")
    size = _rounded(size.scaleb(-3 * thousands), _places(after))
    whole, _, decimals = f"{size:f}".partition(".")
    text = _fill_whole(whole.lstrip("0"), before, grouped)
    digits = iter(decimals.rstrip("0"))
    rest = "".join(next(digits, _UNFILLED[text]) if kind == "digit" else text for kind, text in after)
    # Excel leaves a bare point in "3. lb"; LibreOffice does not, and nobody means it.
    if len(before) < len(tokens) and (decimals.rstrip("0") or Token("digit", "0") in after or not _places(after)):
        text += "."
    return text + rest, size == 0


def _without_commas(tokens: Sequence[Token]) -> tuple[list[Token], bool, int]:
    """A comma between digits groups them. Each comma after the last digit divides by a thousand."""
    kept: list[Token] = []
    grouped, thousands = False, 0
    for index, token in enumerate(tokens):
        if token.kind != "," or not kept or kept[-1].kind not in ("digit", "."):
            kept.append(token)
        elif _places(_split_at(tokens[index:], ".")[0]):
            grouped = True
        else:
            thousands += 1
    return kept, grouped, thousands


def _fill_whole(digits: str, tokens: Sequence[Token], grouped: bool = False) -> str:
    """Digits fill the places from the right, and the first place takes all that are left."""
    places = [token.text for token in tokens if token.kind == "digit"]
    if not places:
        return "".join(token.text for token in tokens) + digits
    filled = [_UNFILLED[place] for place in places[: max(len(places) - len(digits), 0)]] + list(digits)
    if grouped:
        for index in range(len(filled) - 4, -1, -3):
            if filled[index].isdigit():
                filled[index] += ","
    first = len(filled) - len(places) + 1
    pieces = iter(["".join(filled[:first]), *filled[first:]])
    return "".join(next(pieces) if kind == "digit" else text for kind, text in tokens)


def _scientific(size: Decimal, tokens: Sequence[Token]) -> str:
    mantissa, power = _split_at(tokens, "exponent")
    marker = tokens[len(mantissa)].text  # E+ always shows a sign, and E- only a minus
    before, after = _split_at(mantissa, ".")
    step = max(_places(before), 1)  # ##0.0E+0 keeps to powers of a thousand
    exponent = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-exponent), _places(after)) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else marker[1].strip("-")
    return _decimal(size.scaleb(-exponent), mantissa)[0] + marker[0] + sign + _fill_whole(str(abs(exponent)), power)


def _fraction(size: Decimal, tokens: Sequence[Token], slash: int) -> tuple[str, bool]:
    start, end = slash, slash + 1
    while start and tokens[start - 1].kind == "digit":
        start -= 1
    while end < len(tokens) and _is_denominator(tokens[end]):
        end += 1
    before, grouped, _ = _without_commas(tokens[:start])
    after = "".join(token.text for token in tokens[end:])
    stated = "".join(token.text for token in tokens[slash + 1 : end])
    if stated.isdecimal() and int(stated):
        numerator, denominator = int(_rounded(size * int(stated), 0)), int(stated)
    else:
        numerator, denominator = Fraction(size).limit_denominator(10 ** len(stated) - 1).as_integer_ratio()
    if not _places(before):
        return f"{_fill_whole('', before)}{numerator}/{denominator}{after}", numerator == 0
    whole, left = divmod(numerator, denominator)
    last_place = max(index for index, token in enumerate(before) if token.kind == "digit")
    if not left:
        return _fill_whole(str(whole), before[: last_place + 1], grouped) + after, whole == 0
    if not whole and before[last_place].text != "0":
        before = before[: last_place + 1]  # with no whole number, there is no gap after it
    return f"{_fill_whole(str(whole or ''), before, grouped)}{left}/{denominator}{after}", False


def _is_denominator(token: Token) -> bool:
    return token.kind == "digit" or (token.kind == "literal" and token.text.isdecimal())


def _places(tokens: Sequence[Token]) -> int:
    return sum(token.kind == "digit" for token in tokens)


def _split_at(tokens: Sequence[Token], kind: str) -> tuple[Sequence[Token], Sequence[Token]]:
    index = next((n for n, token in enumerate(tokens) if token.kind == kind), len(tokens))
    return tokens[:index], tokens[index + 1 :]
