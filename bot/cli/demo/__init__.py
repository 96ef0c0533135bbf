"""The demo: simcord's test bench, made to behave as a server that people play on."""
