@echo off
rem Windows' script/run: sets up whatever is missing, then runs `sketchhost ARGS` in the caller's folder.
setlocal
set "python="
set "extras="

rem The newest Python comes last, since packages reach it months late.
for %%p in ("py -3.13" "py -3.12" "py -3.11" "py -3.14" "python" "py -3") do (
    if not defined python (
        %%~p -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
        if not errorlevel 1 set "python=%%~p"
    )
)
if not defined python (
    echo sketchhost needs Python 3.11 or newer. Install Python 3.13 from python.org, and start again. 1>&2
    exit /b 1
)

rem Piper's voices need espeak-ng, which the Piper library brings.
for %%a in (%*) do (
    if "%%~a"=="--voice" set "extras=piper"
    if "%%~a"=="system" set "extras="
)

%python% -P "%~dp0bootstrap.py" %extras% <nul 1>&2
if errorlevel 1 exit /b 1
"%~dp0..\.venv\Scripts\python.exe" -P -m assistant %*
exit /b %errorlevel%
