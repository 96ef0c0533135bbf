"""The ways to win, how near everybody is to them, and conceding."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities.panels.footer import footer, heading
from bot.chat.games.deities.routes.realm import AskToConcede, OpenRace, Racing, SetConcession
from bot.chat.games.deities.routes.switch import Switch
from bot.chat.routes import Path
from bot.chat.widgets import Button, Tone, back_to
from render.deities.text import race
from render.deities.text.words import (
    sentences,
)
from render.language.words import tr
from rules.core.text.phrases import (
    listed,
)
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
        heading(OpenRace),
        *(f"⏳ {warning}." for warning in race.warnings(view, desk.names)),
        *(f"{desk.names[seat]}: {sites}." for seat, sites in rivals if sites),
        *race.routes(view, desk.seat),
        sentences(
            tr("**Score**: The best after round {round} wins.", round=world.terms.rounds),
            race.final_count(view, desk.seat),
            race.to_be_collected(view, desk.seat),
        ),
    ]
    button: Button[Path] = Button(tr("Offer to concede…"), AskToConcede().path, Tone.DANGER)
    if world.civs[desk.seat].concedes:
        button = Button(tr("Play to win again"), SetConcession(Switch.OFF).path, Tone.COMMIT)
    return Panel("\n".join(lines), [[] if world.halted else [button]], footer(desk))


def question(desk: Desk[WorldView]) -> Panel:
    world = desk.view.world
    victory.check_concession(world, desk.seat, Concede())
    others = [seat for seat in victory.holding_out(world) if seat != desk.seat]
    if victory.are_one_party(world, others):
        winners = listed(desk.names[seat] for seat in others)
        effect = tr("The game ends now, won by {players}.", players=winners)
    else:
        effect = tr("Everybody is told, and you play on. The game ends when only one side has not.")
    yes = Button(tr("Yes, concede"), SetConcession(Switch.ON).path, Tone.DANGER)
    return Panel(f"### {tr('Offer to concede?')}\n{effect}", [[yes]], [back_to(OpenRace())])
