name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: build/dist

  # The library, the adapter and the vcpkg port, with Microsoft's compiler.
  msvc:
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    env:
      TRIPLET: x86-windows-static-md
    steps:
      - uses: actions/checkout@v4
      - name: Install the vcpkg port, and with it the dependencies
        run: vcpkg install bwkb --triplet "$TRIPLET" --overlay-ports=packaging/vcpkg
      - name: Build the library with warnings as errors
        run: |
          cmake -S . -B build/msvc -A Win32 -DBWKB_WERROR=ON -DVCPKG_TARGET_TRIPLET="$TRIPLET" \
            --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          cmake --build build/msvc --config Release
      - name: Build the example bot and a program against the port, and run the program
        run: |
          cmake -S tests/package -B build/bot -A Win32 -DVCPKG_TARGET_TRIPLET="$TRIPLET" \
            -DEXAMPLE_BOT="$PWD/examples/bwapi_bot/module.cpp" -DBWAPI="$PWD/tests/bwapi/standin" \
            --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          cmake --build build/bot --config Release
          mkdir -p bwapi-data/{AI,read,write}
          build/bot/Release/bot.exe

  # The download, in a project of Visual Studio on real Windows.
  visual-studio:
    needs: debian
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: microsoft/setup-msbuild@v2
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - run: |
          7z x bwkb-*-windows.zip
          mv bwkb-*-windows download
          msbuild.exe tests/package/bot.vcxproj -p:Configuration=Release -p:Platform=Win32 \
            -p:Download="$GITHUB_WORKSPACE/download"
          mkdir -p bwapi-data/{AI,read,write}
          tests/package/Release/bot.exe
          download/bin/bwkb.exe import --db bot.db bwapi-data
          download/bin/bwkb.exe report --db bot.db --out report.html
