<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.sudoku_table.SudokuTable</id>
  <name>Sudoku Table</name>
  <summary>Tabletop Sudoku games for people who share one screen</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Sudoku Table has four games for two to six people or computer players, and large-print Sudoku
      for one, with pencil notes and hints that teach.
    </p>
    <p>
      Every move is saved as it is made. Puzzles can be opened from most other programs, and printed
      in large print. It works offline.
    </p>
  </description>
  <launchable type="desktop-id">local.sudoku_table.SudokuTable.desktop</launchable>
  <provides>
    <binary>sudoku-table</binary>
    <mediatype>application/x-sudoku-table-game</mediatype>
    <mediatype>text/x-sadman-sudoku</mediatype>
    <mediatype>text/x-sudoku-collection</mediatype>
    <mediatype>text/x-simple-sudoku</mediatype>
    <mediatype>application/x-opensudoku</mediatype>
    <mediatype>text/x-sudocue</mediatype>
    <mediatype>application/x-ipuz</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
