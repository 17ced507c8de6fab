"""Text that players read."""


def tr(text: str, /, **fields: object) -> str:
    """`text` in the players' language, with its `{fields}` filled in."""
    return text.format(**fields) if fields else text


def later(text: str) -> str:
    """Mark a constant for translation. It is given to `tr` when it is shown."""
    return text
