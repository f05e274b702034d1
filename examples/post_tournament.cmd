@echo off
rem After a tournament: turns the downloads into knowledge, and writes the database for the next upload.
rem
rem   BOT        the bot's name at the tournament
rem   DATABASE   the history that you keep at home; it is made if it does not exist
rem   DOWNLOADS  a folder with results, replays, and the bot's read and write folders. Archives may
rem              stay packed.
rem   UPLOAD     the folder that becomes bwapi-data; the database goes into its AI\
rem
rem A bad file is reported and makes the exit status 1, but does not keep the others out.
setlocal DisableDelayedExpansion
if "%~4"=="" goto usage
if not "%~5"=="" goto usage
rem In the download, bwkb.exe is in the bin folder beside this one.
set "PATH=%~dp0..\bin;%PATH%"
set "shipped=%~f4\AI\bwkb.db"
set status=0

rem What the bot saw itself, and the official results, which correct its verdicts and add the games in
rem which it crashed. A backslash at the end of the folder would hide the quotation mark after it.
set "downloads=%~3"
if "%downloads:~-1%"=="\" set "downloads=%downloads%."
bwkb import --db "%~2" --self "%~1" "%downloads%"
if errorlevel 1 set status=1

rem Today's rules, on every past game.
bwkb derive --db "%~2"
if errorlevel 1 exit /b 1

rem A merge into a new file gives a compact copy, and the rename keeps a half-written one from shipping.
if not exist "%~f4\AI" mkdir "%~f4\AI"
if exist "%shipped%.new" del "%shipped%.new"
bwkb merge --db "%shipped%.new" "%~2" >nul
if errorlevel 1 exit /b 1
move /y "%shipped%.new" "%shipped%" >nul
if errorlevel 1 exit /b 1
for %%f in ("%shipped%") do echo Ship %%f (%%~zf bytes); tournaments allow 100 MB.
exit /b %status%

:usage
echo Usage: %~nx0 BOT DATABASE DOWNLOADS UPLOAD 1>&2
exit /b 2
