"""Finding the moves that decided a finished game.

Each turn is replayed from its stored position, and `Game.judge` weighs each chosen move from its
player's view. All reviews together run one step at a time.
"""
