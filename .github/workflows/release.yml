name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  packages: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Install the tools
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --no-install-recommends jq python3-venv qemu-user
          rustup toolchain install 1.95
          rustup default 1.95

      - name: Build, pack and play
        run: .ci/release

      - name: Publish the image and the archives
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx create --use
          docker buildx build --file config/deploy/Dockerfile --build-context build=target/image \
            --platform linux/amd64,linux/arm64 --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" --push .
          gh release create "$GITHUB_REF_NAME" target/archives/* --verify-tag --notes "The image is \`$image:$GITHUB_REF_NAME\`."
