"""What the buttons for blocks, bars and strikes say. Like every route, each is a stored format."""

from bot.chat.club.routes import ClubRoute


class BlocksFrom(ClubRoute):
    form = "blocks:{first}"
    first: int


class BlockPicked(ClubRoute):
    form = "block:*users"
    users: tuple[int, ...] = ()


class LiftBlock(ClubRoute):
    form = "unblock:{user}"
    user: int


class BarsFrom(ClubRoute):
    form = "bars:{first}"
    first: int


class SurelyBar(ClubRoute):
    form = "bar:{user}"
    user: int


class LiftBar(ClubRoute):
    form = "unbar:{user}"
    user: int


class SurelyStrikeAll(ClubRoute):
    form = "strike:{user}"
    user: int
