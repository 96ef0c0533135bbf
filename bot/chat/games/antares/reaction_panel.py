"""Answering an enemy's action, one unit after another, and then for all of them at once."""

from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.antares import chances, previews
from bot.chat.games.antares.routes import (
    REACTION_CODES,
    Answers,
    NobodyAsked,
    ReactionCode,
    UnitAnswer,
)
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Offer, Row, Tone, back_to, menu_of
from render.antares.pictures.battlefield import Aids, close_up
from render.antares.text.position import condition, place
from render.language.numbers import percentage
from render.language.words import tr
from rules.antares.model import hexes
from rules.antares.model.actions import Answer, Order, React, Reaction
from rules.antares.model.hexes import Hex
from rules.antares.model.state import Skirmish, Unit
from rules.antares.turn import movement, reactions, scoring

_REACTIONS = {code: reaction for reaction, code in REACTION_CODES.items()}


def follow(desk: Desk[Skirmish], route: Route) -> Panel | React:
    skirmish = desk.view
    asked = list(reactions.asked(skirmish).items())
    given = route.given if isinstance(route, Answers) else ()
    if not asked and not isinstance(route, Answers | NobodyAsked):
        text = tr("None of your units is on **Ask me** any more, so each answers by itself.")
        return Panel(text, [[Button(tr("Go on"), NobodyAsked().path, Tone.COMMIT)]])
    reacting = (answer for answer in given if answer.reaction is not ReactionCode.NONE)
    so_far = tuple(Answer(a.unit, _REACTIONS[a.reaction], a.to) for a in reacting)
    if len(given) >= len(asked):
        return React(so_far)
    reactions.check_answers(skirmish, so_far)
    letter, options = asked[len(given)]
    unit, mover = skirmish.units[letter], skirmish.mover
    tone = Tone.COMMIT if len(given) + 1 == len(asked) else Tone.LEAD

    def answering(reaction: ReactionCode, to: Hex | None = None) -> Answers:
        return Answers((*given, UnitAnswer(letter, reaction, to)))

    prospects = {
        REACTION_CODES[r]: chances.of_answer(skirmish, [*so_far, Answer(letter, r)], letter)
        for r in options
    }
    prospects[ReactionCode.NONE] = chances.of_answer(skirmish, so_far, letter)
    buttons = [Button(p.label, answering(code).path, tone) for code, p in prospects.items()]
    rows: list[Row[Path]] = [[button] for button in buttons]
    places = movement.retreats(skirmish, unit, mover.at) if Reaction.WITHDRAW in options else {}
    if places:
        offers = [
            Offer(
                place(skirmish, at),
                answering(ReactionCode.WITHDRAW, at),
                previews.refuge(skirmish, at, mover.at),
            )
            for at in places
        ]
        rows.insert(1, menu_of(tr("Withdraw to…"), offers))
    question = tr("Does {unit} react?", unit=unit.label)
    count = f" ({len(given) + 1}/{len(asked)})" if len(asked) > 1 else ""
    details = {p.name: p.details(unit, mover) for p in prospects.values()}
    lines = [
        f"### {question}{count}",
        *_situation(skirmish, unit, may_withdraw=bool(places)),
        *(f"**{name}**: {said}" for name, said in details.items() if said),
    ]
    picture = partial(close_up, skirmish, Aids(unit.at, near=places, targets=[mover.at]))
    footer = [back_to(Answers(given[:-1]))] if given else []
    return Panel("\n".join(lines), rows, footer, picture, _note(skirmish, last=tone is Tone.COMMIT))


def _situation(skirmish: Skirmish, unit: Unit, *, may_withdraw: bool) -> list[str]:
    """Return a line on what the enemy is doing, and one on what the unit risks by reacting."""
    assert skirmish.underway is not None
    mover, target = skirmish.mover, skirmish.underway.act.target
    enemy = [
        tr(
            '{unit} is at {hex}, {inches}" away.',
            unit=mover.label,
            hex=hexes.name(mover.at),
            inches=hexes.inches(unit.at, mover.at),
        )
    ]
    enemy += [tr("It aims at {target}.", target=skirmish.units[target].label)] if target else []
    odds = percentage(chances.percent(reactions.chance_to_pass(unit)))
    own = [
        f"{unit.label}: {condition(unit)}.",
        tr("Its test passes {odds} of the time, and failing drops it to ready.", odds=odds),
    ]
    if may_withdraw and scoring.at_objective(skirmish.battlefield, unit.at):
        own.append(tr("It stands at an objective."))
    return [" ".join(enemy), " ".join(own)]


def _note(skirmish: Skirmish, *, last: bool) -> str:
    """Say what the odds suppose. `last` is whether no other unit is still to be asked."""
    assert skirmish.underway is not None
    notes = [tr("The odds allow for the test.")]
    notes += [] if last else [tr("They suppose that the units yet to be asked do not react.")]
    open_ = reactions.underway_openings(skirmish).values()
    if skirmish.underway.act.order is Order.ENGAGE and any(Reaction.WITHDRAW in o for o in open_):
        notes.append(tr("After a withdrawal the enemy may pick another target."))
    return " ".join(notes)
