"""What a plan does next, and when it stops. All of it works from its owner's view.

The log holds the action that a plan chose and not its intent, so a replay never depends on how an
intent chooses. A plan notes the table at the end of each of its turns, and stops only for what has
changed since.

Stopping, dropping and arming out of turn are standing orders, which only their seat hears of. So a
stop outlasts an undo: the enemy cannot take a move back to try the plan with another.
"""
