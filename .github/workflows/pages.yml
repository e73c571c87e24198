# Publishes the site to GitHub Pages. Once, under Settings > Pages, set the source to "GitHub Actions".
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/steady
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock', 'scripts/setup') }}
          restore-keys: build-
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/package
        env:
          STEADY_URL: ${{ steps.pages.outputs.base_url }}
      # The same site as a zip, for a club that hosts it elsewhere.
      - run: cp steady-*.zip dist/steady.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
