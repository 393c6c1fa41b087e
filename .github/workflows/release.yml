name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  build:
    strategy:
      matrix:
        include:
          - { machine: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { machine: ubuntu-24.04, target: aarch64-unknown-linux-musl }
          - { machine: windows-2025, target: x86_64-pc-windows-msvc }
          - { machine: macos-15, target: aarch64-apple-darwin }
          - { machine: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.machine }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -qq --no-install-recommends python3-venv qemu-user
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Build, pack and play
        run: python .ci/release ${{ matrix.target }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/archives/tictactoe-*

  publish:
    needs: [checks, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          path: target/archives
          merge-multiple: true
      - run: .ci/publish
        env:
          GH_TOKEN: ${{ github.token }}
