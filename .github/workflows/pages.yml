# Publishes dist/app/ to GitHub Pages. Set the repository's Pages source to "GitHub Actions".
name: Publish the app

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
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - name: Build on Debian 12, whose packages the scripts name
        run: docker run --rm --volume "$PWD:/kfactor" debian:12 /kfactor/scripts/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/app
      - id: deployment
        uses: actions/deploy-pages@v4
