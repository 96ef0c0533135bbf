"""The text of a file that somebody has saved."""

# With a free choice, the library takes a map's plain rows of signs for Japanese or for UTF-16.
_NARROW = ["utf_8", "cp1252", "latin_1"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decoded(data: bytes) -> str:
    """Return the likeliest reading, or nothing if the bytes are no text at all."""
    # Imported here, since every worker process loads the rules, and none of them reads a file.
    from charset_normalizer import from_bytes

    # Maps and exports look nothing like prose, so no reading is ruled out for being untidy.
    among = _WIDE if b"\0" in data else _NARROW
    return str(from_bytes(data, threshold=1, cp_isolation=among).best() or "")
