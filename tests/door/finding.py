"""Finding the hub, and a person's own direct messages, on the simulator."""

from tests.harness.server import Member, offers


def hubs(server, channel=None):
    return [post for post in server.posts(channel) if offers(post, "My turns")]


def hub(server, channel=None):
    [only] = hubs(server, channel)
    return only


class Correspondent(Member):
    """A member, in their direct messages with the bot."""

    def __init__(self, member):
        super().__init__(member.server, member.actor.user, member.name)
        self.channel = self.actor.dm_channel

    async def slash(self, command, /, **options):
        return self.server.checked(await self.actor.slash(command, **options))

    def panel(self, channel=None):
        return super().panel(self.channel)

    def told(self, channel=None):
        return super().told(self.channel)
