"""A mission played through the referee, with its first seat as a person's, and its stored line."""

import json
from pathlib import Path
from random import Random

from bot.chat.features.lobby.missions import all_missions
from bot.registry import GAMES
from rules.core.delegation import Battles, Delegate, Delegation
from rules.core.mission_set_up import openings_of, settings_of
from rules.core.missions import HERO
from rules.core.referee import Referee
from rules.core.self_play import players

MISSIONS = {id_: (each.kit.game, each.mission) for id_, each in all_missions(GAMES).items()}
LINES = Path(__file__).parent / "lines"
_BY_HAND = Delegate(Delegation(Battles.NONE))


def _last_state(game, mission, seed, hero, rivals, stand_in):
    """Stop where the game ends, or where the person is out of it."""
    settings, rng = settings_of(game, mission), Random(seed)
    referee = Referee(game, seed, dict(enumerate(rivals, 1)), stand_in=stand_in)
    moves = referee.begin(settings, 1 + len(rivals), openings_of(game, settings))
    while True:
        for move in moves:
            state = move.position.state
            if game.outcome(state) or HERO not in game.in_play(state):
                return state
        moves = referee.play(move.position, HERO, hero(game.view(state, HERO), HERO, rng))


def stars_in(game, mission, state):
    outcome = game.outcome(state)
    won = outcome is not None and HERO in outcome.winners
    return 1 + sum(goal.is_met(state) for goal in mission.goals) if won else 0


def play(game, mission, seed, level):
    """Return the last state and every seat's choices. The first seat fights its own battles."""
    choices, player = [], players(game)[level]
    settings = settings_of(game, mission)

    def noted(chooser):
        def choose(view, seat, rng):
            choices.append((seat, action := chooser(view, seat, rng)))
            return action

        return choose

    def hero(view, seat, rng):
        delegates = settings.get("mode") == "war" or settings.get("battles", "ranks") != "ranks"
        first = all(chooser != HERO for chooser, _ in choices)
        return _BY_HAND if delegates and first else player(view, seat, rng)

    rivals = [noted(game.computer(rival.level, rival.tag)) for rival in mission.design.rivals]
    stand_in = noted(game.computers["normal"])
    return _last_state(game, mission, seed, noted(hero), rivals, stand_in), choices


def write_line(game, mission, seed, choices):
    rows = ",\n".join(f"[{seat},{game.codec.write(action)}]" for seat, action in choices)
    text = f'{{"seed":"{seed}","choices":[\n{rows}\n]}}\n'
    (LINES / f"{mission.id}.json").write_text(text, "utf-8")


def read_line(game, mission):
    line = json.loads((LINES / f"{mission.id}.json").read_text("utf-8"))
    choices = [(seat, game.codec.read_action(json.dumps(a))) for seat, a in line["choices"]]
    return line["seed"], choices


def replay(game, mission):
    """Return the last state of the stored line. No computer thinks, so none can spoil it."""
    seed, choices = read_line(game, mission)
    left = iter(choices)

    def as_stored(view, seat, rng):
        chooser, action = next(left)
        assert chooser == seat
        return action

    rivals = [as_stored] * len(mission.design.rivals)
    state = _last_state(game, mission, seed, as_stored, rivals, as_stored)
    assert next(left, None) is None
    return state
