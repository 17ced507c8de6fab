"""A short description of each technique, for the lessons."""

from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._text import later

IN_BRIEF = {
    Technique.LAST_NUMBER: later(
        "Every row, column and box holds each number from 1 to 9 once. When one has a single "
        "empty cell, count up from 1. The number that you cannot find goes in that cell."
    ),
    Technique.HIDDEN_SINGLE: later(
        "Choose a box, and a number that it lacks. Wherever that number already stands, it shuts "
        "off its row and its column. If only one cell of the box is left open, the number goes "
        "there. It works for a row or a column too."
    ),
    Technique.NAKED_SINGLE: later(
        "Choose an empty cell, and go through the numbers in its row, its column and its box. If "
        "eight different ones are there, the ninth goes in the cell. With notes filled in, it is "
        "a cell with one note."
    ),
    Technique.POINTING: later(
        "Sometimes all of a box’s places for a number lie in one row or column. You cannot tell "
        "which is right, but one of them is. So the rest of that row or column cannot have the "
        "number."
    ),
    Technique.CLAIMING: later(
        "Sometimes all the places for a number in a row or column lie in one box. One of them is "
        "right, and it is that box’s too. So the rest of the box cannot have the number."
    ),
    Technique.NAKED_PAIR: later(
        "Find two cells in a row, column or box that have the same two notes and no others. One "
        "will take each number. So no other cell there can have either."
    ),
    Technique.HIDDEN_PAIR: later(
        "Find two numbers that fit in only the same two cells of a row, column or box. They need "
        "both cells. So every other note in those two cells can go."
    ),
    Technique.NAKED_TRIPLE: later(
        "Find three cells in a row, column or box that have only three different notes between "
        "them. A cell need not have all three. They use those numbers up, so no other cell there "
        "can have any of them."
    ),
    Technique.HIDDEN_TRIPLE: later(
        "Find three numbers that fit in only three cells of a row, column or box. They need all "
        "three cells. So every other note in those cells can go."
    ),
    Technique.X_WING: later(
        "Find two rows in which a number has just two places, in the same two columns. The number"
        " takes two opposite corners of that rectangle, one in each column. So the rest of both "
        "columns cannot have it. Rows and columns can change parts."
    ),
    Technique.SWORDFISH: later(
        "It is an X-wing with three rows. If a number’s places in three rows all lie in three "
        "columns, each column gets its number from one of those rows. So the rest of those "
        "columns cannot have it. Rows and columns can change parts."
    ),
    Technique.SKYSCRAPER: later(
        "Find two rows in which a number has two places each, with one place of each in the same "
        "column. Those two cannot both be right, so one of the other two is. A cell that shares a"
        " row, column or box with each of them cannot have the number. It works on its side too."
    ),
    Technique.TWO_STRING_KITE: later(
        "Find a row and a column in which a number has two places each, with one place of each in"
        " the same box. Those two cannot both be right, so one of the far ends is. The cell in "
        "line with both far ends cannot have the number."
    ),
    Technique.TURBOT_FISH: later(
        "It is a skyscraper or a kite in which one pair of places lies in a box. The near ends of"
        " the two pairs cannot both be right, so one of the far ends is. A cell that shares a "
        "row, column or box with each far end cannot have the number."
    ),
    Technique.XY_WING: later(
        "Find a cell with two notes, and two more that it “sees” (shares a row, column or box "
        "with). Each of those has one of its notes, and the same third number. One of them must "
        "take that third number, so a cell that sees both cannot."
    ),
    Technique.FINNED_X_WING: later(
        "It would be an X-wing but for a spare place or two in one box, called the fin. Either "
        "the fin is right, or the X-wing is. So remove only those notes that the X-wing would "
        "remove and that lie in the fin’s box."
    ),
    Technique.EMPTY_RECTANGLE: later(
        "Find a box whose places for a number all lie on one row and one column. Then find a line"
        " outside it with two places for the number, one of them on that row or column. A note "
        "that would force the number onto both leaves the box no place, so it can go."
    ),
    Technique.XYZ_WING: later(
        "It is an XY-wing whose middle cell has the third number too. One of the three cells must "
        "take that number, so a cell that sees all three cannot."
    ),
    Technique.W_WING: later(
        "Find two cells with the same two notes. If giving both the same number would leave a row,"
        " column or box no place for it, one of them takes the other number. So a cell that sees "
        "both cannot."
    ),
    Technique.NAKED_QUAD: later(
        "Find four cells in a row, column or box that have only four different notes between "
        "them. They use those numbers up, so no other cell there can have any of them."
    ),
    Technique.JELLYFISH: later(
        "It is an X-wing with four rows. If a number’s places in four rows all lie in four "
        "columns, the rest of those columns cannot have it. Rows and columns can change parts."
    ),
    Technique.HIDDEN_QUAD: later(
        "Find four numbers that fit in only four cells of a row, column or box. They need all "
        "four cells, so every other note in them can go. It is very rare."
    ),
    Technique.FINNED_SWORDFISH: later(
        "It would be a swordfish but for a spare place or two in one box, called the fin. Either "
        "the fin is right, or the swordfish is. So remove only those notes that the swordfish "
        "would remove and that lie in the fin’s box."
    ),
    Technique.UNIQUE_RECTANGLE: later(
        "Four cells that make a rectangle across two boxes cannot end up holding just two "
        "numbers. You could swap them round, and the puzzle would have two solutions. So remove "
        "any note that would lead to that. It holds only for a puzzle with one solution."
    ),
    Technique.BUG_PLUS_ONE: later(
        "Near the end, every empty cell may have two notes except one, which has three. Of those "
        "three, choose the number that appears three times in the cell’s row. Without it the grid"
        " would have two solutions or none. It holds only for a puzzle with one solution."
    ),
    Technique.X_CHAIN: later(
        "Follow one number. Suppose that it is not in some cell. Where a row, column or box has "
        "just one other place for it, it is there, and so not in the cells which that one sees. "
        "Go on, turn about, and stop on an “is”. One end or the other is right, so remove what "
        "both would rule out."
    ),
    Technique.XY_CHAIN: later(
        "Follow cells that have two notes. Suppose that the first is not one of them, so it is "
        "the other. That takes a note from a second cell, which decides a third. If the last cell"
        " becomes the number that you began with, one end or the other has it. Remove it from "
        "cells that see both ends."
    ),
    Technique.ALTERNATING_CHAIN: later(
        "Suppose that one note is wrong. Something else must then be right: the cell’s only other"
        " note, or the number’s only other place. That makes a third note wrong, and so on. Stop "
        "on a note that is right. One end or the other is right, so remove what both would rule "
        "out."
    ),
    Technique.GROUPED_CHAIN: later(
        "It is an alternating chain in which two or three places for a number count as one. They "
        "lie in one box and one line. You may not know which of them is right, but any of them "
        "rules the number out of the rest of that box and that line."
    ),
    Technique.ALMOST_LOCKED_SETS: later(
        "Some cells of a row, column or box may have just one more number between them than there"
        " are cells. Take one away, and they need all the rest. Find two such sets that cannot "
        "both have a certain number. One of them needs all its other numbers, so a number that "
        "they share can go from cells that see all of its places."
    ),
    Technique.FORCING_CHAIN: later(
        "When nothing else works, suppose that one note is right, and follow the singles that it "
        "forces, without writing them in. If a cell ends up with no number, or a number with no "
        "place, that note was wrong and can go."
    ),
}
