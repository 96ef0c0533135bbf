"""Playing through the bot as people do: by what the channel shows."""

from random import Random

from discord import ButtonStyle

from tests.harness.server import buttons, labels, menus, offers, says, waits_for


async def start_game(server, game, creator, *others, computers=0, channel=None, **options):
    await creator.slash("game new", channel=channel, game=game)
    for name, value in options.items():
        offered = [o.value for menu in menus(server.last_post(channel)) for o in menu.options]
        if f"{name}={value}" in offered:
            await creator.pick(server.last_post(channel), f"{name}={value}")
        else:
            await creator.slash("game option", channel=channel, setting=f"{name}={value}")
    for other in others:
        await other.press(server.last_post(channel), "Join")
    for _ in range(computers):
        await creator.press(server.last_post(channel), "Add computer")
    await creator.press(server.last_post(channel), "Start")


async def start_battle(server, ann, bob, *, channel=None, armies=("Riders", "Hunters"), **options):
    """Start a duel and muster by buttons. Return who is up, then who waits."""
    await start_game(server, "siege", ann, bob, channel=channel, **options)
    for player, army in zip((ann, bob), armies, strict=True):
        await player.press(server.last_post(channel), "Take turn")
        await player.press(player.panel(channel), army)
    first = who_is_up(server, [ann, bob], channel)
    return first, bob if first is ann else ann


async def get_going(server, players, channel=None):
    """Muster in a duel that has just begun, so that its dice are rolled and it is rated."""
    for player in players:
        await player.slash("muster", channel=channel, army="Riders")
    assert not any(seat.may_call_off for seat in (await server.table(channel)).seats)


async def pass_turns(server, players, command="war end"):
    """End a turn of each player's, so that a game in which that is a move is rated."""
    by_id = {player.id: player for player in players}
    for _ in players:
        before = await server.table()
        player = by_id[next(seat for seat in before.seats if seat.account.up).user_id]
        await player.slash(command)
        if (await server.table()).moves == before.moves:
            await player.press(player.panel(), "End turn")


async def win_duel(server, winner, loser, channel=None):
    await start_game(server, "siege", winner, loser, channel=channel)
    await get_going(server, [winner, loser], channel)
    await resign(loser, channel)


async def resign(player, channel=None):
    await player.slash("game resign", channel=channel)
    await player.press(player.panel(channel), "Yes, resign")


def is_over(server, channel=None):
    return says(server.last_post(channel), "Game over")


def who_is_up(server, players, channel=None):
    post = server.last_post(channel)
    return next(p for p in players if p.mention in post.content and waits_for(post, p))


def onward(message):
    """Return the buttons that lead towards a move."""
    return [b for b in buttons(message) if b.style in (ButtonStyle.primary, ButtonStyle.success)]


async def up_to_commit(server, player, channel=None):
    """Walk the public panel until a button would make a move, and return the post and that id."""
    for _ in range(20):
        post = server.last_post(channel)
        button = onward(post)[0]
        if button.style is ButtonStyle.success:
            return post, button.custom_id
        await player.click(post, button.custom_id)
    raise AssertionError(f"no button makes a move: {player.told(channel)}")


async def finish_duel(server, players, channel=None, seed=0):
    rng = Random(seed)
    for _ in range(200):
        if is_over(server, channel):
            return
        post, player = server.last_post(channel), who_is_up(server, players, channel)
        if offers(post, "Take turn"):
            await player.press(post, "Take turn")
            post = player.panel(channel)
        await player.click(post, rng.choice(onward(post)).custom_id)
    raise AssertionError("the duel does not end")


async def finish_by_panels(server, players, *, seed=0, patience=12):
    """Take each awaited player through their private panel, by any button or menu that goes on.

    After `patience` taps a player heads for **End turn**, if the game has one.
    """
    rng, taps = Random(seed), 0
    while not is_over(server):
        post, player = server.last_post(), who_is_up(server, players)
        await player.press(post, "Take turn")
        for tap in range(100):
            if server.last_post().id != post.id or not waits_for(server.last_post(), player):
                break
            panel = player.panel()
            exits = [b for b in buttons(panel) if b.label.startswith("End turn")]
            options = [
                o for o in [*onward(panel), *menus(panel)] if o not in exits or not menus(panel)
            ]
            leaving = exits and (tap > patience or not options or exits[0] in onward(panel))
            choice = exits[0] if leaving else rng.choice(options)
            if choice in menus(panel):
                await player.pick(panel, rng.choice(choice.options).value, menu=choice)
            else:
                await player.click(panel, choice.custom_id)
            assert "out of date" not in player.told()
            taps += 1
        else:
            raise AssertionError(f"no way out of: {player.told()}")
    return taps


async def finish_with_battles(server, players, *, patience, seed=0):
    """Play on by the public post where it has moves, and else by private panels.

    The bot is restarted once in the middle of a battle. Return whether that came about.
    """
    rng, restarted = Random(seed), False
    for _ in range(600):
        if is_over(server):
            return restarted
        post, player = server.last_post(), who_is_up(server, players)
        private = "Take turn" in labels(post)
        if private:
            await player.press(post, "Take turn")
        for tap in range(100):
            if server.last_post().id != post.id:
                break
            panel = player.panel() if private else server.last_post()
            if not (ways := [*onward(panel), *menus(panel)]):
                break
            if "Let the computer finish" in labels(panel) and not restarted:
                await server.restart()
                restarted = True
            exits = [b for b in buttons(panel) if b.label.startswith("End turn")]
            others = [way for way in ways if way not in exits]
            choice = exits[0] if exits and (tap > patience or not others) else rng.choice(others)
            if choice in menus(panel):
                await player.pick(panel, rng.choice(choice.options).value, menu=choice)
            else:
                await player.click(panel, choice.custom_id)
            if not waits_for(server.last_post(), player):
                break
    raise AssertionError("the game does not end")
