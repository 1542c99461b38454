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
        # A Linux build runs on systems as new as the one that made it, so that one is old.
        system: [ubuntu-22.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Get the libraries that Qt links
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          xargs sudo apt-get install -y xvfb xauth < packaging/linux/build-packages.txt
      - name: Get NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build
        run: python packaging/build.py

      - name: Install, try and remove (Linux)
        if: runner.os == 'Linux'
        run: |
          python=build/native/tools/bin/python
          sudo apt-get install -y ./dist/*.deb
          xvfb-run -a "$python" packaging/check.py build/checked/deb macroscope
          sudo apt-get remove -y macroscope-desktop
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
