"""The computer in a war. It gives the order that most improves its position, until none does."""
