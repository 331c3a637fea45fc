name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  QT_VERSION: 6.10.1

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - run: ./dev test
      - run: ./dev check-package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: build/release/callsheet_*.deb
          if-no-files-found: error

  # The window embeds Debian's highlight.js, icons and font, so the other systems take those too.
  assets:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: |
          apt-get update
          apt-get download libjs-highlight.js bootstrap-icons fonts-inter
          for package in *.deb; do dpkg-deb --extract "$package" unpacked; done
          cd unpacked/usr
          mkdir "$GITHUB_WORKSPACE/files"
          cp --parents --target-directory "$GITHUB_WORKSPACE/files" share/doc/*/copyright \
            share/javascript/highlight.js/highlight.min.js share/bootstrap-icons/svg/*.svg \
            share/fonts/opentype/inter/Inter-Regular.otf share/fonts/opentype/inter/Inter-SemiBold.otf
      - uses: actions/upload-artifact@v7
        with:
          name: assets
          path: files

  desktop:
    name: ${{ matrix.preset }}
    needs: assets
    strategy:
      fail-fast: false
      matrix:
        include:
          - preset: windows
            system: windows-2022
          # <stop_token> needs Xcode 26.
          - preset: macos
            system: macos-26
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: ilammy/msvc-dev-cmd@v1
        if: matrix.preset == 'windows'
      - run: choco install --no-progress nsis && echo "C:/Program Files (x86)/NSIS" >>"$GITHUB_PATH"
        if: matrix.preset == 'windows'
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtwebengine qtwebchannel qtpositioning qtimageformats
          source: true
          src-archives: qtbase qtsvg
          cache: true
      - uses: actions/download-artifact@v8
        with:
          name: assets
          path: ${{ env.QT_ROOT_DIR }}

      # vcpkg's ports of these two would build a second Qt, and Chromium with it.
      - uses: actions/checkout@v6
        with:
          repository: qcoro/qcoro
          ref: v0.12.0
          path: build/qcoro
      - uses: actions/checkout@v6
        with:
          repository: frankosterfeld/qtkeychain
          ref: 0.15.0
          path: build/qtkeychain
      - name: Build QCoro and QtKeychain beside Qt
        run: |
          for library in qcoro qtkeychain; do
            cmake -S "build/$library" -B "build/$library/out" -G Ninja --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release \
              -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR" -DCMAKE_INSTALL_PREFIX="$QT_ROOT_DIR" -DBUILD_TESTING=OFF \
              -DUSE_QT_VERSION=6 -DQCORO_BUILD_EXAMPLES=OFF -DQCORO_WITH_{QTDBUS,QTNETWORK,QTWEBSOCKETS,QTQUICK,QML,QTTEST}=OFF \
              -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF
            cmake --build "build/$library/out" --target install
          done
          mkdir -p "$QT_ROOT_DIR"/share/{qcoro,qtkeychain-qt6,qt}
          cp build/qcoro/LICENSES/MIT.txt "$QT_ROOT_DIR/share/qcoro/copyright"
          cp build/qtkeychain/COPYING "$QT_ROOT_DIR/share/qtkeychain-qt6/copyright"
          python packaging/windows/qt_notices.py "$QT_ROOT_DIR"/../Src/{qtbase,qtsvg} >"$QT_ROOT_DIR/share/qt/copyright"

      - name: Configure
        run: VCPKG_ROOT=$VCPKG_INSTALLATION_ROOT cmake --preset ${{ matrix.preset }} -DCALLSHEET_TESTS=ON
      - run: cmake --build build/${{ matrix.preset }}
      - run: ctest --test-dir build/${{ matrix.preset }} -j 3 --output-on-failure --no-tests=error
      - run: cmake --build build/${{ matrix.preset }} --target installer
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.preset }}
          path: build/${{ matrix.preset }}/Callsheet-*
          if-no-files-found: error
