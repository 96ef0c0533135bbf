"""The load figures, which `make load` prints. Linux only."""
