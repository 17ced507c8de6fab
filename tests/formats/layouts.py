"""Our own puzzles, written out as other programs and people write theirs."""

import json
from itertools import groupby
from pprint import pformat
from string import ascii_lowercase, ascii_uppercase, digits
from textwrap import indent, wrap

from sudoku_table import pack_card, solve
from sudoku_table._formats.found import Found
from sudoku_table._formats.reading import read_text
from sudoku_table._sudoku.grid import to_text

PUZZLES = [pack_card(number).medium for number in (17, 2, 3)]
PUZZLE = PUZZLES[0]
SOLUTION = pack_card(17).solution
POSITION = pack_card(17).easy
ENTRIES = "".join("." if old == new else new for old, new in zip(PUZZLE, POSITION, strict=True))


def read(text):
    """The starters of each puzzle, and the message of each fault."""
    return [to_text(i.starters) if isinstance(i, Found) else i.message for i in read_text(text)]


def rows(puzzle, blank="."):
    return [[blank if c == "." else c for c in puzzle[at : at + 9]] for at in range(0, 81, 9)]


def numbers(puzzle, blank=0):
    return [[blank if cell == "." else int(cell) for cell in row] for row in rows(puzzle)]


def grid(puzzle, blank=".", gap="", bar=None, left="", right="", rule=None, frame=None):
    bar = gap if bar is None else bar
    lines = [
        left + bar.join(gap.join(row[at : at + 3]) for at in (0, 3, 6)) + right
        for row in rows(puzzle, blank)
    ]
    if rule is not None:
        lines = [*lines[:3], rule, *lines[3:6], rule, *lines[6:]]
    return "\n".join([frame, *lines, frame] if frame else lines)


def labelled(text, labels, form="{} {}", head=None):
    lines = [form.format(*pair) for pair in zip(labels, text.split("\n"), strict=True)]
    return "\n".join([head, *lines] if head else lines)


def simple_sudoku(puzzle):
    return grid(puzzle, ".", "", "|", " |", "|", " |---+---+---|", " *-----------*")


def pencil_marks(puzzle, sign=""):
    def group(cell):
        row, column = divmod(cell, 9)
        seen = puzzle[row * 9 : row * 9 + 9] + puzzle[column::9]
        return "".join(d for d in "123456789" if d not in seen) + sign * (cell % 7 == 0)

    groups = [(group(cell) if mark == "." else mark).ljust(10) for cell, mark in enumerate(puzzle)]
    boxes = ["".join(groups[at : at + 3]) for at in range(0, 81, 3)]
    lines = ["| " + "| ".join(boxes[at : at + 3]) + "|" for at in range(0, 27, 3)]
    rule = ":" + "+".join(["-" * 31] * 3) + ":"
    frame = "." + ".".join(["-" * 31] * 3) + "."
    return "\n".join([frame, *lines[:3], rule, *lines[3:6], rule, *lines[6:], frame])


def html_table(puzzle, cell="<td>{}</td>", blank="&nbsp;", gap=""):
    body = (f"<tr>{gap.join(map(cell.format, row))}</tr>\n" for row in rows(puzzle, blank))
    return f"<table class='s9'>\n{''.join(body)}</table>"


def solo_id(puzzle):
    runs = [(blank, list(run)) for blank, run in groupby(puzzle, ".".__eq__)]
    return "3x3:" + "".join(
        ascii_lowercase[len(run) - 1] if blank else "_".join(run) for blank, run in runs
    )


def exchange_link(puzzle):
    signs, packed, rest = digits + ascii_uppercase + ascii_lowercase, "", puzzle.replace(".", "0")
    while rest:
        blanks = min(5, len(rest[1:]) - len(rest[1:].lstrip("0")))
        packed, rest = packed + signs[10 * blanks + int(rest[0])], rest[1 + blanks :]
    return f"https://sudokuexchange.com/play/?s={packed}&d=2"


def wiki_link(puzzle, entries="." * 81):
    signs = digits + ascii_lowercase
    values = (
        int(starter) if starter != "." else 9 + int(entry) if entry != "." else 300
        for starter, entry in zip(puzzle, entries, strict=True)
    )
    pairs = "".join(signs[value // 36] + signs[value % 36] for value in values)
    return f"https://www.sudokuwiki.org/sudoku.htm?bd=S9B{pairs}"


def zeros(puzzle):
    return puzzle.replace(".", "0")


def sheet(puzzle, separator=",", blank=""):
    return grid(puzzle, blank, separator)


def solution_of(puzzle):
    return solve(puzzle).solution


LAYOUTS = {
    **{f"line of {b}": lambda p, b=b: p.replace(".", b) for b in ".0_-*x?e·"},
    **{f"rows of {b}": lambda p, b=b: grid(p, b) for b in ".0_-*X"},
    **{f"spaced {b}": lambda p, b=b: grid(p, b, " ") for b in ".0_-*e–□"},
    "bank": lambda p: f"00a1583b305c {zeros(p)}  2.6",
    "digits for a hash": lambda p: f"{'1234567890' * 4} {p} 9.0/1.2/1.2",
    "numbered line": lambda p: f"12. {p} # 27 clues, 2024-03-01",
    "line in a sentence": lambda p: f"Try this one: {zeros(p)}. It took me 25 minutes!",
    "bold line": lambda p: f"**{p}**",
    "line and solution": lambda p: f"{p}:{solution_of(p)}",
    "solution and line": lambda p: f'7;"{solution_of(p)}";"{zeros(p)}";0.0',
    "solution below": lambda p: f"{p}\n{solution_of(p)}",
    "line in nines": lambda p: " ".join(wrap(zeros(p), 9)),
    "line with slashes": lambda p: "Puzzle 4: " + "/".join(wrap(p, 9)),
    "line with commas": lambda p: ",".join(c.strip(".") for c in p),
    "wrapped by mail": lambda p: f"Here:\n{p[:72]}\n{p[72:]}\nBye",
    "three bands": lambda p: "Bands\n" + "\n".join(wrap(p, 27)),
    "JSON record": lambda p: json.dumps({"id": 81, "solution": solution_of(p), "puzzle": p}),
    "Project Euler": lambda p: "Grid 07\n" + grid(p, "0"),
    "number above": lambda p: "12\n" + grid(p, "0"),
    "date above": lambda p: "2024-11-30\n" + grid(p, "-"),
    "nine digits in a title": lambda p: "Seed: 123456780\n" + grid(p, "0"),
    "nine digits in a comment": lambda p: "# 202411301\n" + grid(p, "0"),
    "time in a title": lambda p: "Made (2024-11-30 18:16:15)-01\n" + grid(p),
    "in threes": lambda p: grid(p, bar=" ", rule=""),
    "double spaced": lambda p: grid(p).replace("\n", "\n\n"),
    "forum": lambda p: (
        "[code]\n" + grid(p, ".", " ", " | ", rule="------+-------+------") + "[/code]"
    ),
    "dashes for both": lambda p: grid(p, "-", "", "|", rule="---|---|---"),
    "dashes in a frame": lambda p: grid(p, "-", rule="---------", frame="---------"),
    "stars for borders": lambda p: grid(p, ".", " ", " * ", "* ", " *", "*" * 25, "*" * 25),
    "exclamation marks": lambda p: grid(p, bar="!", rule="---!---!---"),
    "Simple Sudoku": simple_sudoku,
    "box drawing": lambda p: grid(p, "·", " ", " │ ", "║ ", " ║", "╟───┼───╢", "╔═══╤═══╗"),
    "a box for each cell": lambda p: grid(p, " ", " │ ", " ┃ ", "┃ ", " ┃", "┣━━━╋━━━┫"),
    "double bars": lambda p: grid(p, " ", " | ", " || ", "|| ", " ||", "++===+===++"),
    "bracketed cells": lambda p: grid(p, " ", "][", "] [", "[", "]"),
    "qqwing and solution": lambda p: "\n\n".join(
        grid(g, ".", " ", " | ", " ", rule="-------|-------|-------") for g in (p, solution_of(p))
    ),
    "space blanks": lambda p: grid(p, " ", "", "|", "|", "|", "-" * 13, "-" * 13),
    "space blanks, spaced": lambda p: grid(p, " ", " ", " | ", "| ", " |", "+-------+"),
    "space blanks, no frame": lambda p: grid(p, " ", " ", " | ", rule="------+-------+------"),
    "space blanks, bare": lambda p: "Monday\n" + grid(p, " "),
    "space blanks, bare and spaced": lambda p: "Monday\n" + grid(p, " ", " "),
    "numbered rows": lambda p: labelled(grid(p, "0", " "), "123456789", head="  1 2 3 4 5 6 7 8 9"),
    "numbered list": lambda p: labelled(grid(p), "123456789", "{}. {}"),
    "labels both sides": lambda p: labelled(grid(p, bar="|"), "ABCDEFGHJ", "{0} |{1}| {0}"),
    "letters above": lambda p: labelled(grid(p, gap=" "), "123456789", head="  A B C D E F G H I"),
    "named rows": lambda p: labelled(grid(p, "0", ", "), "123456789", "Row {}: {}"),
    "r1 and c1": lambda p: labelled(grid(p, gap=" "), "123456789", "r{} {}", " c1 c2 c3 c4 c5"),
    "bullets": lambda p: "rows:\n" + grid(p, "0", left="  - "),
    "comments after rows": lambda p: grid(p, "0", " ", right="  # row 1 of 9"),
    "commented out": lambda p: "Source\n" + grid(p, gap=" ", left="// "),
    "round bullets": lambda p: grid(p, "0", left="• "),
    "x in either case": lambda p: grid(p, "x").replace("xx", "Xx"),
    "black squares": lambda p: grid(p, "■", " "),
    "Arabic digits": lambda p: grid(p).translate({ord(str(n)): 0x660 + n for n in range(10)}),
    "sheet with N/A": lambda p: sheet(p, ",", "N/A"),
    "rows run into a sentence": lambda p: f"Try no. 12 {' '.join(wrap(p, 9))} and tell me",
    "cells run into a sentence": lambda p: f"Try {' '.join(zeros(p))} and tell me",
    "a cell to a line": lambda p: "\n".join(p),
    "a cell to a paragraph": lambda p: "\n\n".join(zeros(p)),
    "quoted mail": lambda p: "On 3 May 2024, Al wrote:\n" + indent(simple_sudoku(p), "> > "),
    "fenced": lambda p: f"```text\n{grid(p, gap=' ')}\n```",
    "full-width": lambda p: "\n".join("".join(chr(0xFF10 + n) for n in row) for row in numbers(p)),
    **{f"sheet with {s!r}": lambda p, s=s: sheet(p, s) for s in ",;\t|"},
    "sheet of zeros": lambda p: "Puzzle 12 of 2024,,,,,,,,\n,,,,,,,,\n" + sheet(p, ",", "0"),
    "sheet in quotes": lambda p: grid(p, "", '","', None, '"', '"'),
    "sheet with labels": lambda p: labelled(sheet(p), "123456789", "{},{}", ",1,2,3,4,5,6,7,8,9"),
    "sheet from pandas": lambda p: labelled(
        grid(p, "", ".0,", right=".0").replace(",.0", ",").replace("\n.0", "\n").removeprefix(".0"),
        "012345678",
        "{},{}",
        ",0,1,2,3,4,5,6,7,8",
    ),
    "sheet with margins": lambda p: grid(p, "", ";", None, ";;", ";;;", frame=";" * 13),
    "sheet with spacers": lambda p: grid(p, "", ",", ",,", rule="," * 10),
    "sheet with notes": lambda p: grid(p, "", ",", right=",,").replace("\n", "quite hard\n", 1),
    "trimmed tabs": lambda p: "\n".join(row.rstrip() for row in sheet(p, "\t").split("\n")),
    "Markdown": lambda p: (
        "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n" + grid(p, " ", " | ", None, "| ", " |")
    ),
    "Markdown with labels": lambda p: labelled(
        grid(p, " ", " | ", None, "| ", " |"),
        "ABCDEFGHI",
        "| **{}** {}",
        "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" + "|:-:" * 10 + "|",
    ),
    "LaTeX": lambda p: grid(p, " ", " & ", right=r" \\ \hline"),
    "HTML table": html_table,
    "HTML form": lambda p: html_table(p, '<td><input size=1 value="{}"></td>', "", "\n  "),
    "HTML with breaks": lambda p: "<p>" + grid(p, gap="&nbsp;").replace("\n", "<br>\n") + "</p>",
    "HTML pre": lambda p: f"<html><h1>No. 1234</h1><pre>{simple_sudoku(p)}</pre></html>",
    "Python": lambda p: "board = " + pformat(numbers(p)),
    "Python with None": lambda p: pformat(numbers(p, None)),
    "Python strings": lambda p: pformat(rows(p, "")),
    "Python rows": lambda p: "rows = " + str(wrap(p, 9)),
    "Python text": lambda p: f'PUZZLE = """{grid(p)}"""',
    "escaped line ends": lambda p: "text = " + repr(grid(p)),
    "flat list": lambda p: "cells = [\n" + grid(p, "0", ", ", None, "    ", ",") + "\n]",
    "NumPy": lambda p: "[" + grid(p, "0", " ", None, " [", "]").lstrip() + "]",
    "NumPy's savetxt": lambda p: grid(p, "0", ".000e+00 ", right=".000e+00"),
    "minus one": lambda p: pformat(numbers(p, -1)),
    "R": lambda p: "m <- matrix(c(" + grid(p, "0", ",", right=",")[:-1] + "), nrow=9)",
    "line of spaces": lambda p: p.replace(".", " "),
    "solution first": lambda p: f"Solution\n{grid(solution_of(p))}\nPuzzle\n{grid(p)}",
    "ruled title": lambda p: "Set A\n---- 1 ----\n" + grid(p),
    "identifier above": lambda p: "123e4567-e89b-12d3-a456-426614174000\n" + grid(p),
    "MATLAB": lambda p: "S = [" + grid(p, "0", " ", right=";") + "];",
    "Java": lambda p: (
        "int[][] b = new int[9][9] {\n" + grid(p, "0", ", ", None, "\t{", "},") + "};"
    ),
    "Java strings": lambda p: "String s = " + grid(p, "0", left='"', right='" +')[:-2] + ";",
    "Prolog": lambda p: "problem(1, [" + grid(p, "_", ",", None, "[", "],")[:-1] + "]).",
    "JSON": lambda p: json.dumps({"board": rows(p)}),
    "JSON and solution": lambda p: json.dumps({"v": numbers(p), "s": numbers(solution_of(p))}),
    "indented JSON": lambda p: json.dumps({"id": 7, "grid": numbers(p, None)}, indent=2),
    "indented flat JSON": lambda p: json.dumps([int(c) for c in zeros(p)], indent=2),
    "SadMan": lambda p: f"#D Number 123456789\n#B 01/02/2024\n[Puzzle]\n{grid(p)}",
    "HoDoKu": lambda p: f":0100:4:{p}::418 428::",
    "Solo": solo_id,
    "Solo link": lambda p: "https://example.org/solo.html#" + solo_id(p).replace(":", "%3A"),
    "Sudoku Exchange": exchange_link,
    "Sudoku Exchange, plain": lambda p: f"https://sudokuexchange.com/play/?s={zeros(p)}",
    "SudokuWiki": lambda p: f"See <{wiki_link(p)}>.",
    "SudokuWiki, plain": lambda p: f"https://www.sudokuwiki.org/sudoku.htm?bd={zeros(p)}",
}
