"""Roll whatever a scene does not say about its room."""

from generator.dice.streams import Stream
from generator.maps.plan import Box, Room
from generator.maps.words import Scene

_SIDES = {
    "small": ((4, 4), (5, 4), (5, 5)),
    "medium": ((6, 5), (7, 5), (6, 6), (7, 6)),
    "large": ((9, 6), (8, 7), (9, 7)),
    "huge": ((11, 9), (12, 9), (11, 10)),
}
_DIAMETERS = {"small": 5, "medium": 7, "large": 8, "huge": 10}
_HALLS = {"small": (7, 3), "medium": (9, 4), "large": (11, 5), "huge": (14, 7)}
_USUAL_SIZES = ("small", "medium", "medium", "large")
_USUAL_SHAPES = {
    "ruin": ("box", "box", "box", "round", "octagon", "cross", "ell", "hall", "cave"),
    "town": ("box", "box", "box", "ell", "ell", "cross", "hall", "round"),
    "country": ("box", "box", "ell", "round"),
}
_GRAND_SHAPES = ("octagon", "round", "cross", "hall", "box")
_OUTDOOR_SHAPES = {"ruin": ("box", "cave"), "town": ("box", "box", "octagon"), "country": ("cave",)}
# Nothing here could be taken for a danger, since the text would not know of it.
_USUAL_FEATURES = {
    "indoors": (
        "pillars",
        "crates",
        "tables shelves",
        "statue",
        "barrels crates",
        "rubble",
        "shelves",
        "counter tables",
    ),
    "grand": ("dais pillars", "pillars altar", "statue pillars", "dais rubble"),
    "grand outdoors": ("stones trees", "dais pillars rubble", "statue pillars"),
    "cave": ("water rubble", "rubble", "water"),
    "town": ("fountain", "stalls", "statue trees", "trees crates"),
    "wild": ("stones", "water", "tents fire", "trees fire", "pillars rubble", "statue rubble", "graves trees"),
}
_UPRIGHT_SHARE = 0.25  # a map is wider than it is tall, and so are most rooms


def roll_room(number: int, scene: Scene, look: str, is_finale: bool, seed: str, turn: int) -> Room:
    """With its top left corner at the origin. The rooms of one seed take turns at each list, so that they differ."""
    stream = Stream(seed, turn)

    def dealt(options: tuple[str, ...]) -> str:
        return Stream(seed, options).shuffled(options)[turn % len(options)]

    size = scene.size or ("huge" if is_finale else dealt(_USUAL_SIZES))
    setting = scene.setting or ("outdoors" if look == "country" else "indoors")
    if setting == "outdoors":
        shapes: tuple[str, ...] = _OUTDOOR_SHAPES[look]
    else:
        shapes = _GRAND_SHAPES if is_finale else _USUAL_SHAPES[look]
    whole = scene._replace(size=size, setting=setting, shape=scene.shape or dealt(shapes))
    if not (scene.features or scene.shape):
        whole = whole._replace(features=tuple(dealt(_usual_features(whole, look, is_finale)).split()))
    if whole.shape == "round":
        width = height = _DIAMETERS[size]
    else:
        width, height = _HALLS[size] if whole.shape == "hall" else stream.choice(_SIDES[size])
    if whole.shape == "cave":  # its rough walls take up floor
        extra = 2 if size == "small" else 1
        width, height = width + extra, height + extra
    if stream.random() < _UPRIGHT_SHARE and not is_finale:
        width, height = height, width
    return Room(number, Box(0, 0, width, height), whole, stream.random())


def _usual_features(scene: Scene, look: str, is_finale: bool) -> tuple[str, ...]:
    if scene.setting == "outdoors":
        if is_finale:
            return _USUAL_FEATURES["grand outdoors"]
        return _USUAL_FEATURES["town" if look == "town" else "wild"]
    if scene.shape == "cave":
        return _USUAL_FEATURES["cave"]
    return _USUAL_FEATURES["grand" if is_finale else "indoors"]
