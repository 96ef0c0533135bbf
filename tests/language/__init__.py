"""Every message is marked and in the template, and its values match it.

The pseudo-language is 40% longer than English and has no plain letter. Every game and the club are
played in it: no plain word may reach a player, and all must fit Discord and its picture.
"""
