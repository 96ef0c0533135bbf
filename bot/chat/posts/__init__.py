"""What the channel sees: lobbies, turn posts, their prompts, and notices.

Handing the turn on always makes a new post, because Discord does not notify for an edit. Only the
newest post keeps its buttons. A post's story comes first, and its prompt below as a quote. The
table keeps the live post's story, so that an edit of the prompt can repeat it.
"""
