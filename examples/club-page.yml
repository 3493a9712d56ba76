# Turns a published Google Sheet of results into a club's page, every Monday.
#
# Put this file in .github/workflows/ of a repository for the club, change the three values under
# "env", and set the repository's Pages source to "GitHub Actions".
name: Publish the club's page

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

env:
  # In Google Sheets: File, Share, Publish to web. Choose the tab with the games, and CSV.
  SHEET: "https://docs.google.com/spreadsheets/d/e/YOUR-SHEET/pub?gid=0&single=true&output=csv"
  HEADING: "Our club"
  # A public repository on GitHub that holds kfactor's source.
  KFACTOR: "OWNER/kfactor"

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  rate:
    runs-on: ubuntu-latest
    container: debian:12 # whose packages kfactor's scripts name
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          repository: ${{ env.KFACTOR }}
          path: kfactor
      - name: Fetch the sheet
        run: |
          source kfactor/scripts/packages.sh
          need_packages curl ca-certificates
          # A private sheet can answer with a page to sign in, and call that a success.
          if ! type=$(curl --fail --silent --show-error --location --max-time 120 \
            --output games.csv --write-out '%{content_type}' "$SHEET") || [[ $type != text/csv* ]]; then
            echo "SHEET gives no CSV. In Google Sheets choose File, Share, Publish to web," \
              "then the tab and CSV, and put that address in this workflow." >&2
            exit 1
          fi
      - name: Build kfactor and rate the games
        run: |
          mkdir site
          kfactor/scripts/run ladder games.csv --changes-since 7d --heading="$HEADING" \
            --format html > site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: rate
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
