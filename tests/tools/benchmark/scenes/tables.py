"""What any game allows: looking at it and back over it, votes, clocks and rulings."""

from bot.chat import address
from bot.chat.address import Address, Authority, OnProposal, Sure, Verb
from bot.table.deadlines.clock import DAY
from tests.harness.playing import get_going, start_game, up_to_commit
from tests.harness.server import buttons


async def _planted(bench, position):
    players, here = bench.members(len(position.record.seats)), bench.channel()
    table = await bench.plant(position, players, here)
    up = next(iter(position.table().awaited), 0)
    return table, here, *players[up:], *players[:up]


async def _rated_duel(bench, **options):
    """Return its id, its channel, who is up and who waits."""
    players, here = bench.members(2), bench.channel()
    await start_game(bench.server, "siege", *players, channel=here, **options)
    await get_going(bench.server, players, here)
    table = await bench.services.tables.in_channel(here.id)
    return table.id, here, players[table.awaited[0]], players[1 - table.awaited[0]]


async def _open_proposal(bench, here):
    return (await bench.server.table(here)).proposals[-1].id


async def looking(bench, history, samples):
    table, here, player, *_ = await _planted(bench, samples.crowded)
    for command in ("turn", "map", "legend", "game status"):
        await player.slash(command, here)
    await player.slash("map", here, text=True)
    looks = Verb.TURN, Verb.MAP, Verb.LEGEND, Verb.STATUS, address.TextFrom(1)
    await player.follow(here, *looks, table=table)
    await (spectator := bench.member()).slash("game follow", here)
    await spectator.follow(here, Verb.UNFOLLOW, Verb.FOLLOW, table=table)


async def taking_back(bench, history, samples):
    table, here, player, other = await _planted(bench, samples.long_running)

    async def record():
        return await bench.server.table(here)

    await player.slash("hint", here)
    await player.click(player.panel(here), buttons(player.panel(here))[0].custom_id)
    ends = await bench.services.archive.turn_ends(await bench.services.tables.by_id(table))
    moves, early = (await record()).moves, ends[len(ends) // 4]
    await player.follow(here, address.BackTo(early, moves), table=table)
    await other.follow(
        here, Address(table, Verb.DECLINE, OnProposal(await _open_proposal(bench, here)).path)
    )
    await bench.organiser.follow(
        here, address.SurelyBackTo(early, moves, Authority.MODERATOR), table=table
    )
    await player.slash("reserve", here, faith=3)
    await player.slash("game undo", here)
    await player.slash("reserve", here, faith=4)
    ticket = next(s.ticket for s in (await record()).seats if s.user_id == player.id)
    await player.follow(here, address.AtTicket(ticket), table=table)


async def looking_back(bench, history, samples):
    """Only the large server has a long game behind it."""
    for position in [samples.finished, samples.long_finished][: 1 + (history.size.days > 365)]:
        table, here, player, _ = await _planted(bench, position)
        end = bench.rng.choice([p.end_move for p in position.posts if p.first_move < p.end_move])
        for command in ("game history", "luck", "game export", "game recap"):
            await player.slash(command, here)
        turns = address.TurnNumbered(bench.rng.randint(1, 50)), address.TurnBefore(end)
        reports = address.PostEnding(end), address.ReportPage(end, 2)
        whole = Verb.LUCK, Verb.EXPORT, Verb.RECAP, Verb.SHARE, Verb.REVIEW, address.ReviewPage(2)
        await player.follow(here, *turns, *reports, *whole, table=table)
    await player.slash("game rematch", here)
    await _.follow(here, Verb.REMATCH, table=table)


async def clocks(bench, history, samples):
    table, here, up, other = await _rated_duel(bench, time="off")
    await bench.amend(here, (await bench.services.tables.by_id(table)).awaited[0], waited=8 * DAY)
    await other.follow(here, Verb.START_CLOCK, address.GiveTime(0), table=table)
    await up.slash("game pause", here)
    await up.slash("game resume", here)
    await other.follow(here, Verb.PAUSE, Verb.RESUME, Verb.TIME_OFF, table=table)
    agreeing = OnProposal(await _open_proposal(bench, here))
    await up.follow(here, Address(table, Verb.AGREE, agreeing.path))
    await up.suggestions("game deadline", "pace", here)
    await up.slash("game deadline", here, pace=f"{bench.rng.randint(4, 13)} days")
    await bench.organiser.follow(
        here, address.Overruling(await _open_proposal(bench, here)), table=table
    )
    await other.follow(here, address.NewDeadline("2d"), table=table)
    await up.click(*await up_to_commit(bench.server, up, here))


async def changing_seats(bench, history, samples):
    table, here, first, second, third, fourth, *_ = await _planted(bench, samples.crowded)
    heirs = bench.members(3)
    await second.slash("game handover", here, to=heirs[0].actor)
    await third.follow(here, address.ToUser(heirs[1].id), table=table)
    await bench.amend(here, 0, waited=30 * DAY)
    await fourth.follow(here, address.SeatToComputer(0), table=table)
    await third.follow(here, address.SeatToUser(0, heirs[2].id), table=table)
    await bench.organiser.suggestions("game replace", "player", here)
    await bench.organiser.slash("game replace", here, player="5")
    await first.slash("game abandon", here)
    await first.follow(here, Address(table, Verb.ABANDON, Sure().path))
    await bench.organiser.follow(here, Address(table, Verb.DISCARD, Sure().path))


async def endings(bench, history, samples):
    moderator = bench.organiser
    await moderator.slash("club settings", results=bench.channel())
    table, here, up, other = await _rated_duel(bench)
    await up.slash("game draw", here)
    await other.follow(here, Address(table, Verb.DRAW, Sure().path))
    table, here, up, other = await _rated_duel(bench)
    await up.slash("game resign", here)
    await up.follow(here, Address(table, Verb.RESIGN, Sure().path))
    table, here, *_ = await _rated_duel(bench)
    await moderator.suggestions("club award", "winner", here)
    await moderator.slash("club award", here, winner="1")
    await moderator.follow(here, address.AwardTo((0,)), table=table)


SCENES = [looking, taking_back, looking_back, clocks, changing_seats, endings]
