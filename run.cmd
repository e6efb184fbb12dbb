@echo off
rem run.cmd [ARGS]        install what is missing into .venv, then run `reglecture ARGS`
rem run.cmd test [ARGS]   the same for the tests; ARGS go to pytest
rem run.cmd check         the linters and the type checkers
setlocal DisableDelayedExpansion
set "PATH=%PATH%;%~dp0.tools"
set "UV_PROJECT_ENVIRONMENT=%~dp0.venv"
rem Or else uv compiles nothing in a folder with an accent, and workers garble Greek letters.
set "PYTHONIOENCODING=utf-8"
rem Python 3.11 cannot find a checkout whose path has an accent, and Piper has no wheel for Arm.
if not defined UV_PYTHON set "UV_PYTHON=cpython-3.13-windows-x86_64"

uv.exe --version >nul 2>&1
if not "%errorlevel%"=="0" call :install_uv "%~dp0.tools"
if not "%errorlevel%"=="0" exit /b 1

rem OneDrive refuses hard links. After the install, compiling would only check every module again.
set "uv_run=uv.exe run --locked --link-mode copy"
if exist "%~dp0.venv\Scripts\reglecture.exe" set "uv_run=%uv_run% --no-compile-bytecode"
if "%~1"=="test" goto task
if "%~1"=="check" goto task
%uv_run% --project "%~dp0." --no-dev reglecture %*
exit /b %errorlevel%

:task
%uv_run% --project "%~dp0." python "%~dp0.ci\tasks.py" %*
exit /b %errorlevel%

rem Unpacks uv's wheel with Windows' own curl and tar, as there may be no Python yet.
:install_uv
echo run: missing: uv; installing it into %1 >&2
if not exist %1 mkdir %1
pushd %1
if not "%errorlevel%"=="0" exit /b 1
set "wheel=https://files.pythonhosted.org/packages/bf/58/06a44d31faa6c149eb8ff52b5f8788a1a7ab49a99600d648c49c96d0f53d/uv-0.14.0-py3-none-win_amd64.whl"
"%SystemRoot%\System32\curl.exe" --fail --location --progress-bar --output uv.whl "%wheel%"
if exist uv.whl "%SystemRoot%\System32\tar.exe" -xf uv.whl --strip-components 2 "*/scripts/uv.exe"
if exist uv.whl del uv.whl
popd
uv.exe --version >nul 2>&1
if "%errorlevel%"=="0" exit /b 0
echo run: uv could not be installed. Check the connection, or put uv.exe on PATH. >&2
exit /b 1
