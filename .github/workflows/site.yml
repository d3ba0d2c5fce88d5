name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions: {}

# Runs of one branch go in order, so an older commit never publishes over a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  pages:
    name: Check that Pages is on
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event_name == 'push' && github.ref_name == github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      pages: read
    outputs:
      url: ${{ steps.site.outputs.url }}
    steps:
      - id: site
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq 'select(.build_type == "workflow") | .html_url') || url=
          if [ -z "$url" ]; then
            settings="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/settings/pages"
            echo "::error title=GitHub Pages is off::Open $settings, set Source to GitHub Actions, and run this again."
            exit 1
          fi
          echo "url=$url" >> "$GITHUB_OUTPUT"

  test:
    name: Test the site
    needs: pages
    if: ${{ !cancelled() }} # the tests also run where nothing will be published
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    env:
      SITE_URL: ${{ needs.pages.outputs.url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - id: runtime
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/tetris-wasm
          key: runtime-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('tetris/web/runtime/**') }}
      - run: make site
      - name: Keep the runtime, even if a test fails
        if: steps.runtime.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/tetris-wasm
          key: ${{ steps.runtime.outputs.cache-primary-key }}
      # Builds are byte-identical, so the site that this tests is the one above.
      - run: make test ARGS="-m 'not taste and not other_browsers and not upgrade'"
      - name: Judge the colours, which does not stop publishing
        run: .venv/bin/pytest -m taste
        continue-on-error: ${{ github.event_name != 'pull_request' }}
      - if: needs.pages.result == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  browsers:
    name: Test in Firefox and WebKit
    runs-on: ubuntu-latest
    container: python:3.13-bookworm # as root on Debian, the Makefile installs both, and coturn
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      XDG_CACHE_HOME: /var/cache
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          path: /var/cache/tetris-wasm
          key: runtime-container-${{ hashFiles('tetris/web/runtime/**') }}
      - run: HOME=/root make test-browsers # Firefox will not run as root in another user's home

  desktop:
    name: Test on ${{ matrix.os }}, Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, python: "3.11" }
          - { os: macos-latest, python: "3.12" } # the Python of pygbag's stock runtime
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python -m pip install --editable ".[dev]"
      - run: python -m pytest --ignore=tests/browser --ignore-glob="*/test_runtime*" -m "not taste"

  publish:
    name: Publish
    needs: [pages, test]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
