"""Docs, colours, declared libraries, and boundaries that an import contract cannot state."""
