#!/usr/bin/env bash
# Prints a program's man page, made from its --help so that the two cannot drift apart.
# Usage: man-page.sh PROGRAM VERSION DATE
set -euo pipefail
program=$1 version=$2 date=$3
name=${program##*/}

# In English, whatever the builder's own settings.
help() {
    LC_ALL=C XDG_CONFIG_HOME=/nonexistent "$program" "$@" --help
}

# Help has a usage line, paragraphs, "Headings:", and indented terms with their descriptions beside them.
to_roff() {
    sed 's/\\/\\e/g; s/-/\\-/g; 1s|^Usage: \(.*/\)\?||' | awk -v after_usage="$1" -v heading="$2" '
        NR == 1 { print ".B " $1; $1 = ""; print substr($0, 2) "\n" after_usage; next }
        /^[A-Z].*:$/ { sub(/:$/, ""); print heading, (heading == ".SH" ? toupper($0) : $0); next }
        /^  [^ ]/ {
            entry = substr($0, 3)
            if (!match(entry, /  | [A-Z][a-z]/)) { print ".EX\n" entry "\n.EE"; next }
            print ".TP\n.B " substr(entry, 1, RSTART - 1)
            $0 = substr(entry, RSTART)
        }
        NF { sub(/^ +/, ""); print "\\&" $0 }'
}

cat <<ROFF
.TH ${name^^} 1 $date "Rowferry $version"
.nh
.ad l
.SH NAME
$name \\- import very large data files into SQL databases
.SH SYNOPSIS
ROFF
help | to_roff '.SH DESCRIPTION' .SH
for command in $(help | sed -nE 's/^  ([a-z]+) .*/\1/p'); do
    echo ".SH THE ${command^^} COMMAND"
    help "$command" | to_roff .PP .SS
done
cat <<'ROFF'
.SH ENVIRONMENT
.TP
.B ROWFERRY_DB_PASSWORD
The database password, where the address has none.
.SH FILES
.TP
.I ~/.config/rowferry/
The settings.
.TP
.I ~/.local/share/rowferry/
The history of imports, with their rejected rows and undo data.
.SH SEE ALSO
.BR rowferry (1),
.BR rowferry\-cli (1),
and the manual in share/doc/rowferry/docs.
ROFF
