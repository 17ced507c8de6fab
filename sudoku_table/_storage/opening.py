"""Reading a file or pasted text as a game, or as puzzles from text or a picture."""

from collections.abc import Iterator

from sudoku_table._formats.collection import Collection
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.reading import ProgressCallback, read_text
from sudoku_table._formats.source import decoded
from sudoku_table._pictures.kinds import is_picture
from sudoku_table._storage.game_file import is_game, read_game
from sudoku_table._storage.stored import StoredGame

Content = StoredGame | Collection


def content_of(data: bytes, reached: ProgressCallback) -> Content:
    if is_picture(data):
        return Collection(puzzles_in_picture(data, reached))
    return content_of_text(decoded(data), reached)


def content_of_text(text: str, reached: ProgressCallback) -> Content:
    return read_game(text) if is_game(text) else Collection(read_text(text, reached))


def puzzles_in_picture(data: bytes, reached: ProgressCallback) -> Iterator[Found | Unread]:
    from sudoku_table._pictures.reading import read_picture  # Slow to import.

    return read_picture(data, reached)
