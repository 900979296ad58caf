# Sourced by the other scripts, which set $root first.

bin=$root/.venv/bin

# Standard input and output belong to the program, so set-up gets neither.
bootstrap() {
    # The newest Pythons come last, since packages reach them months late, and some systems never.
    for newest in 13 14 99; do
        for python in python3 python3.13 python3.12 python3.11 python3.14 python; do
            if "$python" -c "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, $newest))" \
                </dev/null >/dev/null 2>&1; then
                "$python" -P "$root/script/bootstrap.py" "$@" </dev/null >&2
                return
            fi
        done
    done
    echo "sketchhost needs Python 3.11 or newer. Install Python 3.13, and start again." >&2
    return 1
}
