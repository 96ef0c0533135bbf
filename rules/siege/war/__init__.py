"""Mode `war`: human factions against the spiders, on a board of hexes."""
