"""The components that the bot writes out are those that discord.py's own objects would give."""

import discord
from discord import ui

from bot.chat.address import Address, Verb
from bot.chat.messages import payloads
from bot.chat.widgets import Button, Choice, File, Menu, Message, Tone
from render.picture import Picture

HERE = Address(7, Verb.MOVE, ("a",))
ROWS = [
    [Button("Go", HERE, Tone.COMMIT), Button("Resign", HERE, Tone.DANGER)],
    [],
    Menu("Pick", HERE, [Choice("One", "1", "The first", picked=True), Choice("Two", "2")], 2),
    Menu("Who", HERE, (), of_people=True),
]


def sent(view):
    """Return what discord.py would put into a request."""
    payload = discord.http.handle_message_parameters(view=view).payload
    return payload["components"], payload.get("flags")


def their_rows():
    one = discord.SelectOption(label="One", value="1", description="The first", default=True)
    options = [one, discord.SelectOption(label="Two", value="2")]
    return [
        [
            ui.Button(label="Go", custom_id="wp:7:m:a#0", style=discord.ButtonStyle.success),
            ui.Button(label="Resign", custom_id="wp:7:m:a#1", style=discord.ButtonStyle.danger),
        ],
        [ui.Select(custom_id="wp:7:m:a#2", placeholder="Pick", options=options, max_values=2)],
        [ui.UserSelect(custom_id="wp:7:m:a#3", placeholder="Who")],
    ]


async def test_a_classic_message():
    theirs = ui.View()
    for row in their_rows():
        for item in row:
            theirs.add_item(item)

    ours = payloads.to_send(Message("Story", rows=ROWS))["view"]

    assert sent(ours) == sent(theirs)
    assert ours.is_finished()


async def test_a_file_is_freed_as_soon_as_its_request_is_over():
    files = payloads.to_send(Message(pictures=[Picture(b"picture", "")]))["files"]

    with discord.http.handle_message_parameters(files=files):
        assert files[0].fp.read() == b"picture"

    assert files[0].fp.closed


async def test_a_panel():
    theirs = ui.LayoutView()
    for item in (
        ui.TextDisplay("Story"),
        ui.MediaGallery(discord.MediaGalleryItem("attachment://warpost-1.jpg", description="Alt")),
        ui.File("attachment://game.json"),
        ui.Container(ui.TextDisplay("Well?"), accent_colour=0xFAD65A),
        *(ui.ActionRow(*row) for row in their_rows()),
    ):
        theirs.add_item(item)
    panel = Message("Story", "Well?", ROWS, [Picture(b"", "Alt")], files=[File("game.json", b"")])

    assert sent(payloads.to_send(panel, laid_out=True)["view"]) == sent(theirs)
