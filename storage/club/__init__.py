"""What a server's club keeps: its settings, queue, leagues and packs."""
