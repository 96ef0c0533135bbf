"""The rows of docs/balance.md: `make balance`, or `make balance ARGS=war` for some of them."""

import json
import os
import subprocess
import sys
from itertools import combinations

from rules.core.odds import wilson
from rules.core.text.phrases import source_text
from rules.deities.model.abilities import Ability
from rules.deities.model.cities import Holding
from tests.harness.editions import RULESETS

EVERYTHING = [
    *(kind.name for kind in RULESETS["deities"].newest.units.values()),
    *(source_text(named.label) for named in [*Holding, *Ability]),
]
ARMIES, FORCES = RULESETS["siege"].newest.armies, RULESETS["antares"].newest.forces
GAMES = {"siege": 1000}
SEED = "13"
"""Never tune a value on this one."""
SCENARIOS = ("meeting", "relays", "breakthrough")
WARS = [",".join(["normal"] * seats) for seats in (2, 3, 4)]
LINES = [
    *(f"{game} hard,normal" for game in ("antares", "siege")),
    *(f"antares hard,normal --option scenario={s}" for s in SCENARIOS[1:]),
    *(f"war normal,normal --option faction={name}" for name in ("wardens", "riders", "chapel")),
    *(f"war {seats}" for seats in WARS[1:]),
    *(f"siege normal:{one},normal:{other}" for one, other in combinations(ARMIES, 2)),
    *(f"antares normal:{one},normal:{other}" for one, other in combinations(FORCES, 2)),
    "siege normal,normal",
    *(f"antares normal,normal --option scenario={s}" for s in SCENARIOS),
    *(f"war {seats} --option ground=generated" for seats in WARS),
    *(f"antares normal,normal --option ground=generated --option scenario={s}" for s in SCENARIOS),
    # These need fewer games.
    "deities hard,normal --games 60",
    *(f"war hard,{other} --games 100" for other in ("normal", "hard")),
    *(f"siege {level},random" for level in ("easy", "normal")),
    *(f"campaign {level},{level} --games 40" for level in ("normal", "hard")),
    "deities hard,air-raid --option rounds=10 --games 60",
    *(f"deities hard,griffon-hunt --option rounds={n} --games 60" for n in (10, 25)),
    "deities hard,knight-march --games 40",
    *(f"deities hard,{crude} --games 20" for crude in ("deity-rush", "settler-spam")),
    "war hard,barrage-march --games 60",
    *(
        f"war hard,{crude} --games 40"
        for crude in ("land-grab", "village-camp", "nest-hop", "nest-raid", "nest-retreat")
    ),
    "deities deity-rush,normal --games 60",
    "deities settler-spam,normal --games 20",
    "deities knight-march,normal --games 100",
    "deities truce-and-settle,hard,hard --option rounds=10 --games 60",
    "deities ride-the-leader,hard,hard --option rounds=15 --option allies=together --games 30",
    "antares one-unit,normal --games 100",
    *(
        f"antares {crude},hard --option scenario={scenario} --games 40"
        for scenario, crudes in {
            "meeting": ("one-unit", "assault-charge"),
            "relays": ("relay-squat", "levy-squat"),
            "breakthrough": ("lone-runner", "flank-run", "levy-wall", "scout-screen"),
        }.items()
        for crude in crudes
    ),
    "deities planner,normal --games 60",
    *(f"antares planner,normal --option scenario={s} --games 100" for s in SCENARIOS[:2]),
    "deities normal,normal --games 40",
]


def share(count, games):
    low, high = wilson(count, games)
    return f"{count / games:.1%} ({100 * low:.0f}–{100 * high:.0f})"


def measure(line):
    game, players, *options = line.split()
    games = 400 if line == "siege hard,normal" else GAMES.get(game, 200)
    command = [sys.executable, "-m", "bot", "simulate", game, "--players", players, "--json"]
    command += ["--games", str(games), "--seed", SEED, "--jobs", str(os.cpu_count()), *options]
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    games = result["games"]
    counts = {
        "first player": result["wins_by_player"][0],
        "first seat": result["wins_by_seat"][0],
        "draws": result["draws"],
        **{what: n for what, n in result["milestones"].items() if not what.startswith("used")},
    }
    facts = [f"{what} {share(count, games)}" for what, count in counts.items()]
    facts.append(f"waits {result['median_waits_by_seat']}")
    if players.startswith("planner"):
        facts += [f"{key} {result[f'median_{key}_by_player']}" for key in ("waits", "orders")]
    if game == "deities":
        facts.append(
            f"unused {[x for x in EVERYTHING if f'used: {x}' not in result['milestones']]}"
        )
    return f"{line}, {games} games: {'; '.join(facts)}"


if __name__ == "__main__":
    for line in LINES:
        if not sys.argv[1:] or any(line.startswith(start) for start in sys.argv[1:]):
            print(measure(line), flush=True)
