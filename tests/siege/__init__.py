"""Each rule, on a small diagram with scripted dice, and the blunders the computer must not make."""
