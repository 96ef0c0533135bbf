"""The ways to win, how near everybody is to them, and conceding."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.realm import AskToConcede, OpenRace, Racing, SetConcession
from bot.chat.games.deities.routes.switch import Switch
from bot.chat.routes import Path
from bot.chat.widgets import Button, Tone, back_to
from render.deities.text import race
from rules.core.text.english import listed
from rules.deities.model.actions import Concede
from rules.deities.turn import victory
from rules.deities.world.view import WorldView


def follow(desk: Desk[WorldView], route: Racing) -> Panel | Concede:
    match route:
        case OpenRace():
            return panel(desk)
        case AskToConcede():
            return question(desk)
        case SetConcession(switch):
            return Concede(switch is Switch.ON)


def panel(desk: Desk[WorldView]) -> Panel:
    view, world = desk.view, desk.view.world
    victory.check_endings(world)
    rivals = ((seat, race.sites(view, seat)) for seat in world.living if seat != desk.seat)
    lines = [
        "### Victory",
        *(f"⏳ {warning}." for warning in race.warnings(view, desk.names)),
        *(f"{desk.names[seat]} has {sites}." for seat, sites in rivals if sites),
        *race.routes(view, desk.seat),
        f"**Score**: the best in round {world.terms.rounds}. {race.final_count(view, desk.seat)}",
    ]
    button: Button[Path] = Button("Offer to concede…", AskToConcede().path, Tone.DANGER)
    if world.civs[desk.seat].concedes:
        button = Button("Play to win again", SetConcession(Switch.OFF).path, Tone.COMMIT)
    return Panel("\n".join(lines), [[] if world.halted else [button]], footer(desk))


def question(desk: Desk[WorldView]) -> Panel:
    world = desk.view.world
    victory.check_concession(world, desk.seat, Concede())
    others = [seat for seat in victory.holding_out(world) if seat != desk.seat]
    if victory.are_one_party(world, others):
        effect = f"The game ends now, won by {listed(desk.names[seat] for seat in others)}."
    else:
        effect = "Everybody is told, and you play on. The game ends when all but the winner have."
    yes = Button("Yes, concede", SetConcession(Switch.ON).path, Tone.DANGER)
    return Panel(f"### Offer to concede?\n{effect}", [[yes]], [back_to(OpenRace())])
