name: Bundles

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs on no older system than the one that built it. As root, the
          # scripts install the system packages without asking.
          - os: ubuntu-22.04
            python: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" python
          - os: windows-latest
            python: python
          - os: macos-latest
            python: python
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: ${{ matrix.python }} packaging/bundle.py
      - run: ${{ matrix.python }} packaging/check.py bundle wheel
      - uses: actions/upload-artifact@v4
        with:
          name: kingdom-gui-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
