"""An adventure's map: keyed for the GM, and the players' copy."""

from collections.abc import Callable

from generator.dice.values import BLANK, show
from generator.documents.bodies import checked_icon
from generator.documents.headed_pages import HeadedPages
from generator.documents.job import Job
from generator.maps import words
from generator.maps.plan import Plan
from generator.maps.sketch import Sketch
from generator.maps.sketching import keyed_sketch, players_sketch
from generator.press.interface import Map, Piece, Story
from generator.preview_memory import remembered
from generator.rolling.adventure import Adventure
from generator.rolling.adventure_map import plan_of, scenes_of

_USUAL_SQUARES = {"ruin": "2 m", "town": "2 m", "country": "5 m"}
_GM_SHARE, _PLAYERS_SHARE = 0.4, 0.8  # of a page's height, at most


def keyed_map(job: Job, adventure: Adventure, plan: Plan) -> Map:
    key = tuple((show(scene), checked_icon(show(scene.get("icon", BLANK)))) for scene in scenes_of(adventure))
    return _figure(job, adventure, plan, keyed_sketch, _GM_SHARE, key)


def players_map_pages(paper: HeadedPages, adventure: Adventure) -> list[Piece]:
    """With the rest of the page ruled for their notes."""
    if not (plan := plan_of(adventure)):
        return []
    figure = _figure(paper.job, adventure, plan, players_sketch, _PLAYERS_SHARE, ())
    title = adventure.title or paper.job.say("adventure")
    return paper.write(title, paper.job.say("for_players"), [Story((figure,))], ruled=True)


def _figure(
    job: Job,
    adventure: Adventure,
    plan: Plan,
    sketch: Callable[[Plan], Sketch],
    share: float,
    key: tuple[tuple[str, str], ...],
) -> Map:
    square = show(adventure.values.get(words.SQUARE, BLANK)) or _USUAL_SQUARES[plan.look]
    return remembered(
        (job, plan, sketch, key, square),
        lambda: Map(
            sketch(plan),
            share,
            key,
            scale=job.say("map_scale", length=square),
            north=job.say("map_north"),
            trap=job.say("map_trap"),
            secret_door=job.say("map_secret_door"),
            secret_letter=job.say("map_secret_letter"),
        ),
    )
