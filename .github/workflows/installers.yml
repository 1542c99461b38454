name: Installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2022, macos-15, macos-15-intel]
        include:
          # A Linux build runs on systems as new as the one that made it. A container stays old
          # when its runner is retired.
          - system: ubuntu-24.04
            container: ubuntu:22.04
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1"
      DEBIAN_FRONTEND: noninteractive
    steps:
      # setup-python would take the runner's cached Python, which needs the runner's newer glibc.
      - name: Get git, and a Python built for the container
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y ca-certificates git gpg-agent software-properties-common xz-utils
          add-apt-repository -y ppa:deadsnakes/ppa
          apt-get install -y python3.11 python3.11-venv libpython3.11
          ln -s /usr/bin/python3.11 /usr/local/bin/python
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Get the libraries that Qt links
        if: runner.os == 'Linux'
        run: |
          xargs apt-get install -y locales xvfb xauth < packaging/linux/build-packages.txt
          locale-gen tr_TR.UTF-8 ja_JP.UTF-8 ar_SA.UTF-8
      - name: Get NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build
        run: python packaging/build.py

      - name: Install, try and remove (Linux)
        if: runner.os == 'Linux'
        run: |
          python=build/native/tools/bin/python
          apt-get install -y ./dist/*.deb
          xvfb-run -a "$python" packaging/check.py --locales build/checked/deb macroscope
          apt-get remove -y macroscope-desktop
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run -a "$python" packaging/check.py build/checked/portable "$RUNNER_TEMP/Macroscope/macroscope"

      - name: Install, try and remove (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          function Invoke-Program($program, $argument) {
            $code = (Start-Process $program $argument -Wait -PassThru).ExitCode
            if ($code -ne 0) { throw "$program $argument ended with $code" }
          }
          $folder = "$env:LOCALAPPDATA\Programs\Macroscope"
          Invoke-Program (Get-Item dist\*-setup.exe).FullName '/S'
          build\native\tools\Scripts\python.exe packaging\check.py build\checked\windows "$folder\macroscope-cli.exe"
          if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }
          Invoke-Program "$folder\Macroscope.exe" '--self-test'
          Invoke-Program "$folder\Uninstall.exe" '/S'
          if (Test-Path "$folder\_internal") { throw 'The program is still there' }

      - name: Install and try (macOS)
        if: runner.os == 'macOS'
        run: |
          app="$RUNNER_TEMP/Macroscope.app"
          hdiutil attach dist/*.dmg -nobrowse -readonly -mountpoint "$RUNNER_TEMP/volume"
          ditto "$RUNNER_TEMP/volume/Macroscope.app" "$app"
          hdiutil detach -force "$RUNNER_TEMP/volume"
          codesign --verify --deep --strict "$app"
          build/native/tools/bin/python packaging/check.py build/checked/macos "$app/Contents/MacOS/macroscope"

      - uses: actions/upload-artifact@v5
        with:
          name: installer-${{ matrix.system }}
          path: dist/
          compression-level: 0
          if-no-files-found: error
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.system }}
          path: build/checked/*/screenshots/
