# shellcheck shell=bash
# Sourced by scripts/bench and scripts/fuzz, which run code from src/test without Maven's checks.
root=$(cd "$(dirname "$0")/.." && pwd)
java_bin=${JAVA_HOME:+$JAVA_HOME/bin/}
java_options=$root/src/main/resources/dev/reinject/cli/java-options

# compile PACKAGE JAVAC_OPTION...: builds the product and one test package under $out, which is
# target/PACKAGE, and sets $classes to the class path.
compile() {
  out=$root/target/$1
  mkdir -p "$out"
  if [ ! "$out/libraries" -nt "$root/pom.xml" ]; then
    mvn --batch-mode --quiet --file "$root/pom.xml" dependency:build-classpath \
      -Dmdep.outputFile="$out/libraries" >&2
    touch "$out/libraries"
  fi
  classes=$out/classes:$root/src/main/resources:$root/samples:$(cat "$out/libraries")
  rm -rf "$out/classes"
  mkdir "$out/classes"
  find "$root/src/main/java" "$root/src/test/java/dev/reinject/$1" -name '*.java' \
    -exec "${java_bin}javac" -J-XX:TieredStopAtLevel=1 -g -encoding UTF-8 -d "$out/classes" -cp "$classes" \
    -sourcepath "$root/src/test/java" -implicit:class "${@:2}" {} + >&2
}
