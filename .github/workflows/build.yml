name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      image: gcc:16
      options: --privileged # for the kubelet
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: lukka/get-cmake@latest
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*.deb

  # The sandbox runs only on Linux, so these two run the tests that need no cluster.
  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows-2025, triplet: x64-windows-release, installer: exe}
          - {system: macos-15, triplet: arm64-osx-dynamic, installer: dmg}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 240 # the first run builds Qt
    defaults:
      run:
        shell: bash
    env:
      VCPKG_ROOT: ${{ github.workspace }}/build-vcpkg
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build-cache,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build-vcpkg
      - uses: actions/cache@v4
        with:
          path: build-cache
          key: ${{ matrix.triplet }}-${{ hashFiles('build-vcpkg/ports/qtbase/vcpkg.json', 'packaging/vcpkg.json') }}
      - uses: lukka/get-cmake@latest
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool
      - run: cmake --preset vcpkg -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }} -DVCPKG_HOST_TRIPLET=${{ matrix.triplet }}
      - run: cmake --build --preset vcpkg
      - run: ctest --preset vcpkg
      - run: cmake --build --preset vcpkg --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/packages/*.${{ matrix.installer }}
