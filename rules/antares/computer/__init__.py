"""The computer player.

`normal` weighs an attack's average. `hard` weighs every outcome, and each side's best attack
afterwards. It is asked for each reaction, and in a Breakthrough counts each attacker's actions to
the edge.
"""
