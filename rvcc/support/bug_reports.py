"""Summarise an unexpected exception for a bug report."""


def describe(error: BaseException) -> str:
    """Its type, its message and the line that raised it."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    place = error.__traceback__
    while place and place.tb_next:
        place = place.tb_next
    if place is None:
        return text
    file = place.tb_frame.f_code.co_filename.replace("\\", "/").split("/")
    return f"{text} ({'/'.join(file[-2:])}:{place.tb_lineno})"
