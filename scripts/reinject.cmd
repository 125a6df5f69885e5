@echo off
rem Runs reinject on Windows: from an unpacked archive, or from a checkout, where it first builds
rem the jar if that is missing. REINJECT_JAVA_OPTS adds options for Java.
setlocal
rem Java can't start from a path with letters that the code page lacks, and a short name has none.
set "ROOT=%~sdp0.."
set "JAVA=%ROOT%\runtime\bin\java.exe"
if exist "%JAVA%" goto jar
for %%P in (java.exe) do set "JAVA=%%~$PATH:P"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA goto nojava
if not exist "%JAVA%" goto nojava

:jar
set "JAR=%ROOT%\lib\reinject.jar"
if exist "%JAR%" goto run
set "JAR=%ROOT%\target\reinject.jar"
if exist "%JAR%" goto run
for %%P in (mvn.cmd mvn.exe) do if not "%%~$PATH:P"=="" goto build
goto nomaven

:build
echo reinject: building the jar; later runs skip this. 1>&2
call mvn --batch-mode --quiet -Pquick -f "%ROOT%\pom.xml" package 1>&2
if errorlevel 1 exit /b 1
move /y "%ROOT%\target\quick\reinject.jar" "%JAR%" >nul

:run
rem Java loses the letters of its arguments that the code page lacks, but not those of a variable.
set REINJECT_COMMAND_LINE=%*
"%JAVA%" %REINJECT_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:nojava
echo reinject: Java was not found. Install a JDK, version 17 or later, or set JAVA_HOME. 1>&2
exit /b 1

:nomaven
echo reinject: Maven was not found, and the first run needs it. Install it and put mvn on the PATH. 1>&2
exit /b 1
