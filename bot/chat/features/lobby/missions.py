"""The list of missions, a mission's briefing, and starting it."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.features.lobby import lobby_map, opening
from bot.chat.kit import Kit, Kits
from bot.chat.messages.reply import Reply
from bot.chat.mission_routes import MissionAfter, MissionBriefing, MissionList, MissionStart
from bot.chat.posts import missions as told
from bot.chat.routes import Path, Route, unknown_button
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Offer, Tone, paged_menu
from bot.table.names import computer_tag, shown_name
from bot.table.preview import Preview
from bot.table.table import Table, variant_of
from render.language.words import tr, tr_n
from render.picture import Picture
from rules.core.mission_set_up import settings_of
from rules.core.missions import MOST_STARS, Mission
from storage.tables.records import NO_CHANNEL
from storage.tables.seats import SeatRecord, Terms

_AN_EVENING = 90
"""Minutes."""


class Listed(NamedTuple):
    kit: Kit
    mission: Mission

    @property
    def heading(self) -> str:
        number = self.mission.design.number
        return tr("{number}. {title}", number=number, title=self.mission.title)

    @property
    def kind(self) -> str:
        return str(variant_of(self.kit.game, self.mission.design.options).title)

    @property
    def outline(self) -> str:
        design = self.mission.design
        length = tr_n("{count} minute", "{count} minutes", design.minutes)
        length = tr("An evening") if design.minutes >= _AN_EVENING else length
        return " · ".join([self.kind, str(design.grade.label), length])

    @property
    def computers(self) -> list[SeatRecord]:
        rivals = enumerate(self.mission.design.rivals, 1)
        return [SeatRecord(None, computer_tag(n, rival.tag), rival.level) for n, rival in rivals]


def all_missions(kits: Kits) -> dict[str, Listed]:
    found = [
        Listed(kit, mission) for kit in kits.values() for mission in kit.game.missions.values()
    ]
    return {each.mission.id: each for each in sorted(found, key=lambda e: e.mission.design.number)}


def tally(kits: Kits, stars: Mapping[str, int]) -> str:
    listed = all_missions(kits)
    return tr_n(
        "{earned} of {count} star",
        "{earned} of {count} stars",
        MOST_STARS * len(listed),
        earned=sum(stars.get(id_, 0) for id_ in listed),
    )


async def route(services: Services, reply: Reply, steps: Path) -> None:
    """With no steps, the list is a new message, and whatever was pressed is left standing."""
    listed, stars = all_missions(services.kits), services.people.stars(reply.person.id)
    if not steps:
        await reply.tell(_list(services.kits, stars, 0))
        return
    if turned := MissionList.find(steps):
        await reply.show(_list(services.kits, stars, turned.page))
        return
    wanted = MissionStart.find(steps) or MissionAfter.find(steps) or MissionBriefing.read(steps)
    if wanted.mission not in listed:
        raise unknown_button()
    if isinstance(wanted, MissionStart):
        await start(services, reply, wanted.mission)
        return
    ids = list(listed)
    place = ids.index(wanted.mission) + isinstance(wanted, MissionAfter)
    if place == len(ids):
        await reply.show(_list(services.kits, stars, 0))
        return
    await reply.hold()
    await reply.show(await _briefing(services, listed[ids[place]], stars.get(ids[place], 0)))


def _list(kits: Kits, stars: Mapping[str, int], page: int) -> Message:
    """To hand is the first mission that is not won, and then the first that lacks a star."""
    listed = all_missions(kits)
    if not listed:
        return Message(tr("There are no missions for the games here."))
    lines = [f"### {tr('Missions')} · {tally(kits, stars)}"]
    offers: list[Offer[Route]] = []
    for id_, each in listed.items():
        lines.append(f"{told.stars(stars.get(id_, 0))} {each.heading}")
        offers.append(Offer(each.heading, MissionBriefing(id_), each.outline))
    menu = paged_menu(tr("Choose any mission"), offers, page, MissionList)
    unfinished = [id_ for id_ in listed if stars.get(id_, 0) < MOST_STARS]
    buttons = [
        Button(
            tr("Next: {title}", title=listed[id_].mission.title),
            Address.of(NO_TABLE, MissionBriefing(id_)),
            Tone.LEAD,
        )
        for id_ in sorted(unfinished, key=lambda id_: id_ in stars)[:1]
    ]
    rows = [buttons] if buttons else []
    return Message(
        prompt="\n".join(lines), rows=[*rows, menu.under(Address(NO_TABLE, Verb.MISSIONS))]
    )


async def _briefing(services: Services, listed: Listed, best: int) -> Message:
    mission = listed.mission
    outline = [
        listed.outline,
        *([tr("Your best: {stars}", stars=told.stars(best))] if best else []),
    ]
    lines = [
        f"### {listed.heading}",
        f"-# {' · '.join(outline)}",
        f"*{mission.story}*",
        "",
        str(mission.idea),
        "",
        *told.goals(mission),
    ]
    buttons = [
        Button(tr("Start"), Address.of(NO_TABLE, MissionStart(mission.id)), Tone.COMMIT),
        Button(tr("All missions"), Address.of(NO_TABLE, MissionList(0)), Tone.BACK),
    ]
    return Message(
        prompt="\n".join(lines),
        rows=[buttons],
        pictures=await _ground(services, listed),
        footnote=str(told.FAIR_PLAY),
    )


async def _ground(services: Services, listed: Listed) -> list[Picture]:
    game = listed.kit.game
    settings = await asyncio.to_thread(settings_of, game, listed.mission)
    if game.maps is None or not game.maps.applies(settings) or game.maps.is_hidden(settings):
        return []
    names = [tr("You"), *(shown_name(seat, game) for seat in listed.computers)]
    preview = Preview(game, settings, len(names))
    drawing = partial(lobby_map.draw, listed.kit.artist, preview, names)
    return [await services.renderer.for_panel(drawing)]


async def start(services: Services, reply: Reply, mission_id: str) -> None:
    """Whoever is playing that mission here already is shown to it, so a double click acts once."""
    listed = all_missions(services.kits)[mission_id]
    await reply.hold()
    async with services.person_locks[reply.person.id]:
        for table in await services.people.tables_of(reply.person.id):
            if _is_at(table, reply, listed.mission):
                await reply.show(Message(_under_way(table, reply)))
                return
        game, rivals = listed.kit.game, listed.computers
        settings = await asyncio.to_thread(settings_of, game, listed.mission)
        settings |= {"level": listed.mission.design.rivals[0].level, "hints": "off"}
        wanted = opening.NewTable(game, settings, Terms(starts_itself=True), rivals)
        await opening.open_table(services, reply, wanted)


def _is_at(table: Table, reply: Reply, mission: Mission) -> bool:
    """Whether it is that mission, in this channel or a thread of it, and not given up."""
    here = {table.record.channel_id, table.record.parent_id} & {reply.channel_id, reply.parent_id}
    return table.mission is mission and bool(here) and not table.deserted


def _under_way(table: Table, reply: Reply) -> str:
    if table.record.channel_id in (reply.channel_id, NO_CHANNEL):
        return tr("You are playing that mission already. To begin again, resign it first.")
    return tr(
        "You are playing that mission in {channel}. To begin again, resign it first.",
        channel=f"<#{table.record.channel_id}>",
    )
