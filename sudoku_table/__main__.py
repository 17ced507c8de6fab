from sudoku_table._cli.main import main

raise SystemExit(main())
