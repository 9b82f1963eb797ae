# For a tag such as v0.2.0: an archive for each system, the image, and a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update && rustup default stable
      - run: deploy/archive
      - name: Try the binary
        run: |
          program=(target/dist/*/ludo-bot*)
          "${program[0]}" verify tests/fixtures/game.json
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  image:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v7
      - name: Build and push
        env:
          TOKEN: ${{ github.token }}
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME"
          docker build --file deploy/Dockerfile --tag "$image" .
          docker run --rm "$image" --version
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker push "$image"

  release:
    needs: [archive, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum ludo-bot-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ludo-bot-* SHA256SUMS
