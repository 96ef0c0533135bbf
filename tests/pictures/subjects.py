"""One picture of each kind, from seeded games."""

from functools import cache, partial

from msgspec.structs import replace

from bot.chat.catalogue import catalogue
from bot.registry import GAMES
from render.league import Line, league_table
from render.recap.chart import score_chart
from render.recap.replay import replay
from rules.core.rounds import Round
from rules.core.self_play import play_match
from rules.deities.model.claims import Claim, Victory
from rules.deities.model.events import CityChange, CityChanged, Fought, News
from rules.deities.model.pacts import Bond, Pact
from tests.deities.late_game import late_game
from tests.released.play import NAMES, desk_at
from tests.tools.write_docs import campaign_picture


class Played:
    """A game between computers, pictured as it stood after one of its moves."""

    def __init__(self, kind, seed, **options):
        _, (self.game, self.artist, self.controls), settings = catalogue(GAMES)[kind]
        line_up = [self.game.computers["normal"]] * 2
        self.moves = play_match(self.game, settings | options, line_up, seed, 0).moves
        self.ends = [number for number, move in enumerate(self.moves) if move.closes]

    def state(self, turn):
        return self.moves[self.ends[turn]].position.state

    def news(self, first, last):
        moves = self.moves[first : last + 1]
        return self.game.view_events([event for move in moves for event in move.events], None)

    def opening(self):
        return self.artist.draw(self.game.view(self.moves[0].position.state, None), (), NAMES[:2])

    def seen(self, turn, turns=1, seat=None):
        """Return what a picture of some turns is drawn from."""
        moves = self.moves[self.ends[turn - turns] + 1 : self.ends[turn] + 1]
        news = self.game.view_events([event for move in moves for event in move.events], seat)
        return self.game.view(self.state(turn), seat), news, NAMES[:2]

    def post(self, turn, turns=1):
        return self.artist.draw_post(*self.seen(turn, turns))

    def legend(self, turn):
        return self.artist.legend(self.game.view(self.state(turn), None))

    def last_battle(self):
        return self.artist.illustrate(self.news(0, len(self.moves)), NAMES[:2])[-1]()

    def largest_battle(self):
        fights = (n for n in self.news(0, len(self.moves)) if isinstance(n.fact, Fought))
        news = max(fights, key=lambda n: len(n.fact.attackers.units + n.fact.defenders.units))
        return self.artist.illustrate([news], NAMES[:2])[0]()

    def close_up(self, turn, *path):
        state = self.state(turn)
        seat = self.game.pending(state)[0].seat
        return self.controls.follow(desk_at(self.game, state, seat), path).picture()

    def chart(self):
        scores = {
            Round.turn(turn + 1): self.game.scores(self.state(turn))
            for turn in range(len(self.ends))
        }
        return score_chart("Score", scores, NAMES[:2])


def captures_among_six():
    """The post of a crowded late game, in which two cities have just been taken."""
    game, artist, _ = GAMES["deities"]
    view = game.view(late_game(), None)
    pacts = (
        Pact(Bond.ALLIANCE, (0, 1), 4),
        Pact(Bond.TRUCE, (2, 5), 18, 23),
        Pact(Bond.TRUCE, (1, 4), 17, 20, 4),
    )
    view = replace(
        view, world=replace(view.world, pacts=pacts, claims=(Claim(3, Victory.DOMINATION, 22),))
    )
    cities = [view.world.cities_of(seat)[1] for seat in (1, 4)]
    news = [News(CityChanged(CityChange.TAKEN, c.owner, c.tile, c.name, 1)) for c in cities]
    return artist.draw_post(view, news, ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"])


def season_of_twelve():
    names = [
        "Ann",
        "Bartholomew the Very Long",
        "Zoë",
        "李雷",
        *(f"Player {n}" for n in "ABCDEFG"),
        "Ed",
    ]
    lines = [
        Line(
            n + 1, name, f"{11 - n}–{n % 2}–{n}", f"{11 - n + n % 2 / 2:g}", f"{(11 - n) * 5.25:g}"
        )
        for n, name in enumerate(names)
    ]
    lines[0], lines[-1] = lines[0]._replace(champion=True), lines[-1]._replace(out=True)
    return league_table("Winter Cup", "Siege war · Round robin · Final table", "W–D–L", lines)


duel = cache(partial(Played, "siege", 4))
war = cache(partial(Played, "war", 1))
antares = cache(partial(Played, "antares", 2))
deities = cache(partial(Played, "deities", 5, rounds="15"))
foggy = cache(partial(Played, "deities", 5, rounds="2", fog="on"))

SUBJECTS = {
    "duel-muster": lambda: duel().opening().data,
    "duel-battle": lambda: duel().post(4).data,
    "dice-legend": lambda: duel().legend(4).data,
    "war-board": lambda: war().post(4).data,
    "war-battle": lambda: war().last_battle().data,
    "war-legend": lambda: war().legend(4).data,
    "antares-battlefield": lambda: antares().post(15, 8).data,
    "antares-close-up": lambda: antares().close_up(15, "B").data,
    "antares-legend": lambda: antares().legend(15).data,
    "deities-post": lambda: deities().post(20).data,
    "deities-six": lambda: captures_among_six().data,
    "deities-map": lambda: deities().artist.draw(*deities().seen(20, seat=0)).data,
    "deities-close-up": lambda: deities().close_up(20, "army", "1").data,
    "deities-fog": lambda: foggy().post(2).data,
    "deities-battle": lambda: deities().largest_battle().data,
    "deities-legend": lambda: deities().legend(20).data,
    "campaign-dice": lambda: campaign_picture("dice", 6),
    "campaign-skirmish": lambda: campaign_picture("skirmish", 20),
    "league-table": lambda: season_of_twelve().data,
    "score-chart": lambda: deities().chart().data,
    "replay": lambda: replay([duel().post(turn) for turn in (5, 6)], 2**20).data,
}
