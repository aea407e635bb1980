@echo off
rem Runs the command line that lies beside this script.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0java.options" %JAVA_OPTS% -jar "%~dp0lexitally.jar" %*
exit /b %ERRORLEVEL%
