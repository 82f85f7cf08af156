# A push to main publishes the page as a static site; GitHub's default environment rule allows no other ref.
# A tag such as v1.0.0 publishes the page and the package as files of a release.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: gcc
          create-args: gxx=16
      - run: .ci/run
        shell: bash -el {0}
      - run: |
          mkdir site release
          cp dist/bellwether.html site/index.html
          cp dist/bellwether.html release/
          npm pack --pack-destination release
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  site:
    needs: build
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" bellwether.html bellwether-*.tgz --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
