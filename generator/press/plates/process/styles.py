"""A box's CSS as a record."""

from typing import Any

from weasyprint.text.fonts import font_features

from generator.press.plates.layout import BorderRecord, RoleRecord, StyleRecord
from generator.press.plates.process.boxes import PT, SIDES
from generator.press.plates.process.color_spaces import in_srgb

_FEATURES = (
    *("font_kerning", "font_variant_ligatures", "font_variant_position", "font_variant_caps"),
    *("font_variant_numeric", "font_variant_alternates", "font_variant_east_asian", "font_feature_settings"),
)
_SET_BY = {
    "families": ["font_family"],
    "weight": ["font_weight"],
    "italic": ["font_style"],
    "tracking": ["letter_spacing"],
    "word_spacing": ["word_spacing"],
    "case": ["text_transform"],
    "small_capitals": ["font_variant_caps"],
    "features": _FEATURES,
    "underlined": ["text_decoration_line"],
    "struck": ["text_decoration_line"],
    "first_indent": ["text_indent"],
    "hyphens": ["hyphens"],
    "leading": ["line_height"],
    "color": ["color"],
    "align": ["text_align_all"],
}
_ALIGNMENTS: dict[str, Any] = {"start": "left", "end": "right"}
_NORMAL_LEADING = 1.2


def css_color(style: Any, name: str) -> Any:
    return style["color"] if style[name] == "currentcolor" else style[name]


def color(style: Any, name: str) -> str:
    """As it would look on white. Empty if it is transparent."""
    own = css_color(style, name)
    if not own.alpha:
        return ""
    parts = (1 - (1 - part) * own.alpha for part in in_srgb(own))
    return "#" + "".join(f"{round(part * 255):02x}" for part in parts)


def border(box: Any, side: str) -> BorderRecord:
    width, style = getattr(box, f"border_{side}_width", 0), box.style
    return BorderRecord(
        width=round(width * PT, 3),
        color=color(style, f"border_{side}_color") if width else "",
        dashed=style[f"border_{side}_style"] in ("dashed", "dotted"),
    )


def _leading(style: Any) -> float:
    if (leading := style["line_height"]) == "normal":
        return _NORMAL_LEADING
    return float(leading if isinstance(leading, int | float) else leading.value / (style["font_size"] or 1))


def style_record(box: Any) -> StyleRecord:
    style, size = box.style, box.style["font_size"] or 1

    def ems(length: Any) -> float:
        """Nothing for a keyword or a percentage."""
        pixels = length.value if getattr(length, "unit", "") == "px" else length
        return round(pixels / size, 4) if isinstance(pixels, int | float) else 0

    return StyleRecord(
        families=list(style["font_family"]),
        weight=style["font_weight"],
        italic=style["font_style"] != "normal",
        tracking=ems(style["letter_spacing"]),
        word_spacing=ems(style["word_spacing"]),
        case=style["text_transform"],
        small_capitals=style["font_variant_caps"] != "normal",
        features=font_features(*(style[name] for name in _FEATURES)),
        underlined="underline" in style["text_decoration_line"],
        struck="line-through" in style["text_decoration_line"],
        first_indent=ems(style["text_indent"]),
        hyphens=style["hyphens"] == "auto",
        size=round(size * PT, 3),
        leading=_leading(style),
        color=color(style, "color"),
        align=_ALIGNMENTS.get(style["text_align_all"], style["text_align_all"]),
        margin=[ems(style[f"margin_{side}"]) for side in SIDES],
        padding=[ems(style[f"padding_{side}"]) for side in SIDES],
        borders=[border(box, side) for side in SIDES],
        fill=color(style, "background_color"),
    )


def role_record(box: Any, specimen: Any) -> RoleRecord:
    record = style_record(box)
    record["size"] = round(box.style["font_size"] / (specimen.style["font_size"] or 1), 4)
    record["leading"] /= _leading(specimen.style) or 1
    own = [field for field, names in _SET_BY.items() if any(name in box.style.cascaded for name in names)]
    return RoleRecord(style=record, own=own)
