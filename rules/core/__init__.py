"""What all games share: one protocol, committed dice, typed refusals and the referee.

`text` has the message type, `typed` reads all typed names, lists and coordinates, `packs` reads
house rules, and `prices` appraises units.
"""
