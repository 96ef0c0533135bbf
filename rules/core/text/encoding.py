"""The text of a file that somebody has saved."""

# Maps, packs and exports are mostly signs. With a free choice, the library takes them for Japanese.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def decoded(data: bytes) -> str:
    """Return the likeliest reading, or nothing if the bytes are no text at all."""
    # Imported here, since every worker process loads the rules, and none of them reads a file.
    from chardet import detect

    found = detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    return data.decode(found, "replace") if found else ""
