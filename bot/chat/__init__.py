"""The Discord layer: commands and clicks in, messages out.

The modules here are the types that its parts share. `gateway` connects, and `interactions` routes a
click or a command to `door`, `features`, `club` or `games`. `messages` answers it, and `posts`
writes to the channel.
"""
