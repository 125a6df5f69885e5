@echo off
rem Runs reinject on Windows: from an unpacked archive, or from a checkout, where it first builds
rem the jar if that is missing. REINJECT_JAVA_OPTS adds options for Java.
setlocal
set "ROOT=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%JAVA%" goto nojava) else (where /q java || goto nojava)

set "JAR=%ROOT%\lib\reinject.jar"
if exist "%JAR%" goto run
set "JAR=%ROOT%\target\reinject.jar"
if exist "%JAR%" goto run
where /q mvn || goto nomaven
echo reinject: building the jar; later runs skip this. 1>&2
call mvn --batch-mode --quiet -Pquick -f "%ROOT%\pom.xml" package 1>&2 || exit /b 1
move /y "%ROOT%\target\quick\reinject.jar" "%JAR%" >nul

:run
"%JAVA%" -Xlog:disable -XX:-UsePerfData -XX:+UseSerialGC -XX:+IgnoreUnrecognizedVMOptions -XX:-UseProfiledLoopPredicate -XX:FreqInlineSize=70 -XX:InlineSmallCode=500 %REINJECT_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:nojava
echo reinject: Java was not found. Install a JDK, version 17 or later, or set JAVA_HOME. 1>&2
exit /b 1

:nomaven
echo reinject: Maven was not found, and the first run needs it. Install it and put mvn on the PATH. 1>&2
exit /b 1
