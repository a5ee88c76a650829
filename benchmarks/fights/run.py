"""Play the shipped games' adventures by their rules, and print how often the party loses.

Each game's module has the rules and the tactics that are assumed.
"""

import argparse
import importlib
import random
from statistics import mean

from outcome import Outcome

import generator
from generator.games.game import Game
from generator.rolling.character import Character
from generator.rolling.party import recruit

PLAYERS, LEVELS, PLAYS = (3, 4, 5, 6, 7), (1, 4, 10), 5


def roll_party(game: Game, seed: str, level: int, size: int) -> list[Character]:
    party: list[Character] = []
    for seat in range(size):
        party.append(recruit(game, seed, str(seat), {"level": [str(level)]}, party, set(), set()))
    return party


def simulate(game: Game, level: int, players: int, tables: int, seed: str, short: bool = False) -> list[Outcome]:
    """Each table has its own party and adventure, and plays it several times."""
    play, rng = importlib.import_module(game.id.replace("-", "_")).play, random.Random(f"{seed}/{level}/{players}")
    seed = f"{seed}/{level}/{players}"
    adventures = generator.roll_adventures(game, tables, seed=seed, level=level, players=players, short=short)
    parties = (roll_party(game, f"{seed}/{n}", level, players * _each(game, level)) for n in range(tables))
    return [play(each, party, rng) for each, party in zip(adventures, parties, strict=True) for _ in range(PLAYS)]


def _each(game: Game, level: int) -> int:
    funnel = game.spec.party.funnel
    return funnel.characters if funnel and funnel.level == level else 1


def _cell(outcomes: list[Outcome], characters: int) -> str:
    wiped, dead = mean(each.wiped for each in outcomes), mean(each.dead for each in outcomes) / characters
    return f"{wiped:.0%} / {dead:.0%} / {mean(each.down_before_finale for each in outcomes):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=generator.shipped_games())
    parser.add_argument("--tables", type=int, default=100, help=f"for each cell; each is played {PLAYS} times")
    parser.add_argument("--levels", type=int, nargs="+")
    parser.add_argument("--players", type=int, nargs="+", default=PLAYERS)
    parser.add_argument("--seed", default=generator.new_seed())
    parser.add_argument("--short", action="store_true")
    options = parser.parse_args()
    print(f"Seed {options.seed}. Tables wiped out / characters dead / tables with someone down before the finale.")
    for game in map(generator.load_game, options.games):
        funnel = game.spec.party.funnel
        print(f"\n| {game.title} | {' | '.join(f'{n} players' for n in options.players)} |")
        print("|---" * (len(options.players) + 1) + "|")
        for level in options.levels or (*([funnel.level] if funnel else []), *LEVELS):
            cells = (
                _cell(simulate(game, level, n, options.tables, options.seed, options.short), n * _each(game, level))
                for n in options.players
            )
            print(f"| Level {level} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
