name: Applications

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer: a build needs a C library at least as new as its builder's.
          - system: ubuntu-22.04
            smoke: xvfb-run -s '-screen 0 1440x900x24' python packaging/smoke.py dist/rubric-explorer/rubric-explorer
          - system: windows-2022
            smoke: python packaging/smoke.py dist/rubric-explorer/rubric-explorer.exe
          - system: macos-15
            smoke: python packaging/smoke.py 'dist/Rubric Explorer.app/Contents/MacOS/rubric-explorer'
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb libegl1 libgl1 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 \
            libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
      - run: python -m pip install --editable '.[package,test]'
      - run: python packaging/build.py
      - name: Try the application
        run: ${{ matrix.smoke }} --screenshot dist/window.png
      - uses: actions/upload-artifact@v4
        with:
          name: rubric-explorer-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*-setup.exe
            dist/*.dmg
            dist/window.png
