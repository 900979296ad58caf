"""The one kind of failure that reaches a person as a line of text instead of a traceback."""


class Problem(Exception):
    """Bad input, or a missing device or model. The message is one line: the cause, then the fix."""


def raise_if_runtime_is_missing(error: ImportError) -> None:
    """Raises Problem if a library failed to load for want of Microsoft's C++ runtime."""
    if "DLL load failed" in str(error):
        raise Problem(
            "Windows needs a recent Microsoft Visual C++ Redistributable (x64). Install it with "
            "`winget install Microsoft.VCRedist.2015+.x64`, or run Microsoft's vc_redist.x64.exe, "
            f"and start again. ({str(error).strip().splitlines()[0]})"
        ) from error
