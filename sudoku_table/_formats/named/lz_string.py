"""Unpacking lz-string's Base64 form. Its ports to Python are not kept up, and set no limit."""

from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits

_SIGNS = {
    sign: value for value, sign in enumerate(ascii_uppercase + ascii_lowercase + digits + "+/")
}
_SIGNS |= {"-": _SIGNS["/"], " ": _SIGNS["+"]}
_LONGEST = 1_000_000
_NEW_BYTE, _NEW_WORD, _END = range(3)


def unpacked(packed: str) -> str:
    """It raises ValueError or LookupError if the text is damaged, or is longer than any puzzle."""
    bits = (bit for sign in packed.rstrip("=$") for bit in f"{_SIGNS[sign]:06b}")

    def take(count: int) -> int:
        taken = "".join(islice(bits, count))
        return int(taken[::-1] if len(taken) == count else "cut short", 2)

    table, text, last = ["", "", ""], "", ""
    while (code := take((len(table) - (not last)).bit_length())) != _END:
        if code in (_NEW_BYTE, _NEW_WORD):
            table.append(chr(take(8 << code)))
            code = len(table) - 1
        entry = last + last[0] if code == len(table) else table[code]
        table += [last + entry[0]] if last else []
        text, last = text + entry, entry
        if len(text) > _LONGEST:
            raise ValueError
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
