name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11" }
          - { os: ubuntu-latest, python: "3.15" }
          - { os: macos-latest, python: "3.15" }
          - { os: windows-latest, python: "3.15" }
    runs-on: ${{ matrix.os }}
    # The tests have only been seen to pass on Linux. Delete this once they pass on the others.
    continue-on-error: ${{ matrix.os != 'ubuntu-latest' }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: constraints.txt
      - if: runner.os != 'Windows'
        run: make test
        env:
          WARPOST_TEST_INSTALL: 1
      - if: runner.os == 'Windows'
        run: |
          python -m venv .venv; .venv\Scripts\pip install -c constraints.txt -e ".[test]"
          .venv\Scripts\pytest -n auto
