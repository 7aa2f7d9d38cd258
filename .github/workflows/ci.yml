name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: Swatinem/rust-cache@v2
      # The runner comes with Chrome and Firefox.
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb
      - run: cargo xtask test
        env:
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - run: |
          mkdir downloads
          npm pack --ignore-scripts --pack-destination downloads
          cp dist/gemfall.html dist/gemfall-board.js downloads
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: downloads

  # NEON, which every recent Mac runs.
  arm:
    runs-on: ubuntu-24.04-arm
    steps:
      - uses: actions/checkout@v7
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked

  semver:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      # The baseline is the last tag, or else the last release that had none. A crate of this name on a registry is not ours.
      - id: baseline
        run: echo "rev=$(git describe --tags --abbrev=0 HEAD^ || echo 8b68d7b)" >> "$GITHUB_OUTPUT"
      - uses: obi1kenobi/cargo-semver-checks-action@v2
        with:
          package: gemfall
          baseline-rev: ${{ steps.baseline.outputs.rev }}
          # No release may break its users, whatever its number.
          release-type: minor

  # Needs Pages turned on: Settings, Pages, Source: GitHub Actions.
  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [test, arm, semver]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      # Naming the tarball fails the job if the tag is not the package's version.
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes "gemfall-${GITHUB_REF_NAME#v}.tgz" gemfall.html gemfall-board.js
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
