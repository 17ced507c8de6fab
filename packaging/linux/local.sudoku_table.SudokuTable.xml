<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku-table-game">
    <comment>Sudoku Table game</comment>
    <sub-class-of type="application/json"/>
    <!-- A shared name makes the desktop look inside. The low weight leaves other JSON alone. -->
    <glob pattern="*.json" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:32" value="&quot;format&quot;: &quot;sudoku-table-game&quot;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-sadman-sudoku">
    <comment>SadMan Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
  </mime-type>
  <mime-type type="text/x-sudoku-collection">
    <comment>Sudoku collection</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdm"/>
  </mime-type>
  <mime-type type="text/x-sudocue">
    <comment>SudoCue puzzle</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdx"/>
  </mime-type>
  <mime-type type="application/x-ipuz">
    <comment>ipuz puzzle</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
  <mime-type type="text/x-simple-sudoku">
    <comment>Simple Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <!-- Scheme has this name too, so a puzzle is told by its frame or the rule under row 3. -->
    <glob pattern="*.ss" weight="40"/>
    <magic priority="20">
      <match type="string" offset="0:4" value="*-----------*"/>
      <match type="string" offset="3" value="|">
        <match type="string" offset="7" value="|">
          <match type="string" offset="36:39" value="---"/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-opensudoku">
    <comment>OpenSudoku collection</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.opensudoku"/>
    <magic priority="60">
      <match type="string" offset="0" value="&lt;">
        <match type="string" offset="0:128" value="&lt;opensudoku"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
