name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest }
          - { os: macos-latest }
          # A Linux build runs only where the C library is as new as the builder's, so build in an old one.
          - { os: ubuntu-latest, container: "python:3.11-bookworm" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - name: Build the app, sign it if the secrets say how, and run its self-test
        run: python build/package.py --check
        env:
          SIGNING_COMMAND: ${{ secrets.WINDOWS_SIGNING_COMMAND }}
          SIGNING_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          SIGNING_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
      - uses: actions/upload-artifact@v7
        with:
          name: gems-and-guilds-${{ matrix.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
