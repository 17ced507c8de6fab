name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on systems as new as the one that built it.
        system: [ubuntu-22.04, windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The notices in packaging/bundle/licences are for this version.
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis -y
          Add-Content $env:GITHUB_PATH 'C:\Program Files (x86)\NSIS'
      - name: Build the bundle and try its commands
        run: python packaging/make_bundle.py
      - uses: actions/upload-artifact@v5
        with:
          name: sudoku-table-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.zip
            dist/*.tar.gz
            dist/*.deb
