"""The text in the bytes that a person's editor, spreadsheet or shell wrote."""

# What Windows, Excel and Notepad save around the world. A longer list only adds wrong guesses.
ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "cp1250", "cp1251", "cp1253", "cp1255", "gb18030", "big5", "cp932", "cp949",
)  # fmt: skip
# A lone "café" fits several encodings equally well, so the Western one starts this far ahead.
WESTERN_ODDS = 3


def text_of(data: bytes) -> str:
    # Late, since it takes a tenth of a second and 30 MB.
    import chardet

    # Only Excel's "CSV (Macintosh)" ends its lines with a bare carriage return.
    western = "mac-roman" if b"\r" in data and b"\n" not in data else "cp1252"
    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=(western, *ENCODINGS),
        compat_names=False,
        no_match_encoding=None,
    )
    best = max(guesses, key=lambda it: it["confidence"] * (WESTERN_ODDS if it["encoding"] == western else 1))
    return data.decode(best["encoding"] or "utf-8", "replace").removeprefix("\ufeff")
