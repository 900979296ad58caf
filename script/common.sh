# Sourced by the other scripts, which set $root first.

bin=$root/.venv/bin

# Standard input and output belong to the program, so set-up gets neither.
bootstrap() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1; then
            "$python" -P "$root/script/bootstrap.py" "$@" </dev/null >&2
            return
        fi
    done
    echo "sketchhost needs Python 3.11 or newer, and none is on the PATH." >&2
    return 1
}
