@echo off
rem Runs the command line, and first builds it if it is missing. After a change of the source, run mvnw package.
setlocal
set "ROOT=%~dp0"
if exist "%ROOT%cli\target\lexitally.cmd" goto run

echo Building Lexitally... 1>&2
pushd "%ROOT%"
call mvnw.cmd --batch-mode --quiet -Dquick -Dmaven.test.skip --projects cli --also-make package 1>&2 <nul
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" exit /b %STATUS%

:run
"%ROOT%cli\target\lexitally.cmd" %*
