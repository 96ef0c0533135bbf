"""Playing through the bot as people do: by what the channel shows."""

from random import Random

from discord import ButtonStyle

from tests.harness.server import buttons, labels, text


async def start_game(server, game, creator, *others, computers=0, channel=None, **options):
    await creator.slash("game new", channel=channel, game=game)
    for name, value in options.items():
        await creator.pick(server.last_post(channel), f"{name}={value}")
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


def is_over(server, channel=None):
    return "Game over" in text(server.last_post(channel))


def who_is_up(server, players, channel=None):
    post = server.last_post(channel)
    return next(
        p for p in players if p.mention in post.content and p.name in post.embeds[0].description
    )


def onward(message):
    """Return the buttons that lead towards a move."""
    return [b for b in buttons(message) if b.style in (ButtonStyle.primary, ButtonStyle.success)]


async def up_to_commit(server, player, channel=None):
    """Walk the public panel until a button would make a move, and return the post and that id."""
    while True:
        post = server.last_post(channel)
        button = onward(post)[0]
        if button.style is ButtonStyle.success:
            return post, button.custom_id
        await player.click(post, button.custom_id)


async def finish_duel(server, players, channel=None, seed=0):
    whim = Random(seed)
    for _ in range(200):
        if is_over(server, channel):
            return
        post, player = server.last_post(channel), who_is_up(server, players, channel)
        if "Take turn" in labels(post):
            await player.press(post, "Take turn")
            post = player.panel(channel)
        await player.click(post, whim.choice(onward(post)).custom_id)
    raise AssertionError("the duel does not end")
