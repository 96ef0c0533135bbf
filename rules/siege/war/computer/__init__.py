"""The computer in a war. It gives the order that most improves its position, until none does.

`hard` has the judgement of `normal`, with more terms. Its spiders share their Power among whole
plans as a knapsack, and both sides look for a Barrage on a nest or a chain of new nests.
"""
