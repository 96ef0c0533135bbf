"""What all games share: one protocol, committed dice, typed refusals and the referee."""
