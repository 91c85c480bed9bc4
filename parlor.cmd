@echo off
rem Builds Parlor if its jar is missing or older than the source, then runs it.
rem Away from the source, it runs the parlor.jar that lies beside it.
setlocal DisableDelayedExpansion

set "root=%~dp0"
set "jar=%root%server\target\parlor.jar"
set "unfinished=%jar%.building"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"

set "problem=Java was not found. Install JDK 17 or newer, or set JAVA_HOME."
if defined JAVA_HOME (if not exist "%java%" goto fail) else (where /q java || goto fail)

if not exist "%root%pom.xml" goto installed
if not exist "%jar%" goto build
if exist "%unfinished%" goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:root; $built = (Get-Item -LiteralPath $env:jar).LastWriteTimeUtc; $source = @(Get-Item pom.xml, *\pom.xml, games\*\pom.xml, web-client\tsconfig.json) + @(Get-Item *\src\main, games\*\src\main, *\src\build | Get-ChildItem -Recurse); if ($source | Where-Object LastWriteTimeUtc -gt $built) { exit 3 }" <nul
if not "%errorlevel%"=="3" goto run

:build
set "problem=Maven was not found, and it is needed to build Parlor."
where /q mvn || goto fail
set "problem=The old jar is in use. Stop the Parlor that is running from it."
if exist "%jar%" del "%jar%" 2>nul
if exist "%jar%" goto fail
echo Building Parlor. The first time takes a minute or two.>&2
if not exist "%root%server\target" mkdir "%root%server\target"
type nul >"%unfinished%"
pushd "%root%"
call mvn --batch-mode --quiet -Dmaven.test.skip=true package 1>&2 <nul
set "built=%errorlevel%"
popd
set "problem=The build failed; Maven's output is above."
if not "%built%"=="0" goto fail
del "%unfinished%"
goto run

:installed
set "jar=%root%parlor.jar"
set "problem=There is no parlor.jar beside this launcher, and no source to build one from."
if not exist "%jar%" goto fail

:run
rem The same settings as in the launcher for other systems. Java refuses two collectors.
set "tuning=-XX:MetaspaceSize=96m -XX:FreqInlineSize=100 -XX:MaxInlineLevel=8 -XX:InlineSmallCode=1000"
set "chosen=. %PARLOR_JAVA_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% %_JAVA_OPTIONS%"
set "chosen=%chosen:"=%"
set "rest=%chosen:UseParallelGC=%"
set "rest=%rest:UseSerialGC=%"
set "rest=%rest:UseG1GC=%"
set "rest=%rest:UseZGC=%"
set "rest=%rest:UseShenandoahGC=%"
if "%rest%"=="%chosen%" set "tuning=%tuning% -XX:+UseParallelGC -XX:GCTimeRatio=49 -XX:YoungGenerationSizeSupplement=0"
if "%~1"=="loadtest" set "tuning="
"%java%" %tuning% %PARLOR_JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%

:fail
echo parlor: %problem%>&2
exit /b 1
