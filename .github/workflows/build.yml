name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build/run.py test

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
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Install a desktop
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes xvfb xauth openbox xdotool libgtk-3-bin procps
      - name: Build the app and its installer, sign them if the secrets say how, and run the self-test
        run: python build/package.py --check
        env:
          SIGNING_COMMAND: ${{ secrets.WINDOWS_SIGNING_COMMAND }}
          SIGNING_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          SIGNING_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
      - name: Install it, open it on the native driver, and remove it
        if: runner.os != 'Linux'
        run: python -m build.packaging.try_installer
      - name: Install it, start it from its menu entry, upgrade it and remove it
        if: runner.os == 'Linux'
        run: xvfb-run --server-args="-screen 0 1366x768x24" sh -c "openbox & python -m build.packaging.try_installer"
      - uses: actions/upload-artifact@v7
        with:
          name: gems-and-guilds-${{ matrix.os }}
          # The downloads, and the screenshot of the real window.
          path: dist/gems-and-guilds-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - name: Write the checksums and the notes
        run: python3 -m build.packaging.release "$GITHUB_REF_NAME" downloads > notes.md
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --title "Gems & Guilds $GITHUB_REF_NAME" --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
