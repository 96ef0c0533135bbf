"""An estimate of a dice battle, in words that claim no more than it knows."""


def about(share: float) -> str:
    """Round to a twentieth, and never to a certainty."""
    return f"about {min(95, max(5, 5 * round(20 * share)))}%"
