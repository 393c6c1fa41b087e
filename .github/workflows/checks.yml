name: Checks

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      # The tests upgrade from earlier releases, which are built from the history.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run --without-references

  others:
    strategy:
      fail-fast: false
      matrix:
        machine: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.machine }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --component clippy && rustup default 1.95
      # The benchmarks are for Linux alone.
      - run: cargo clippy --locked --bins --tests --examples -- -D warnings
      # Under CI, the tests would insist on Discord's OpenAPI file.
      - run: unset CI && cargo test --locked

  dependencies:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo install --locked cargo-deny@0.19.0
      - run: cargo deny --locked check advisories licenses sources
