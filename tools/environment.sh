# Sourced by ./play and ./check: finds or gets a fitting Python, and keeps .venv up to date.
# Every message goes to standard error, so that `./play sim` can be piped.

fits() {
    "$1" -c 'import sys, venv, ensurepip; sys.exit(not (3, 12) <= sys.version_info[:2] <= (3, 14))' 2>/dev/null
}

installed_python() {
    for candidate in python3.13 python3.12 python3.14 python3 python \
        "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.1[324]*/bin/python3 \
        "$root"/.python/conda/bin/python3 "$root"/.python/cpython-*/bin/python3; do
        if fits "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    return 1
}

# Into .python, so that nothing outside the checkout changes.
download_python() {
    echo "No Python 3.12 to 3.14 was found; getting one into .python" >&2
    mkdir -p "$root/.python"
    for conda in micromamba mamba conda; do
        command -v "$conda" >/dev/null &&
            "$conda" create --quiet --yes --prefix "$root/.python/conda" --channel conda-forge python=3.13 pip >&2 &&
            return
    done
    uv=$(command -v uv) || {
        python3 -m pip install --quiet --target "$root/.python/uv" uv >&2 && uv="$root/.python/uv/bin/uv"
    } || return 1
    "$uv" python install --no-bin --install-dir "$root/.python" 3.13 >&2
}

# $1 is "" to play, or "[dev]" for the checking tools as well.
prepare_environment() {
    python="$root/.venv/bin/python"
    stamp="$root/.venv/installed$1"
    wanted="$root $(cksum <"$root/pyproject.toml")"
    if [ -x "$python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    if ! fits "$python" || ! "$python" -m pip --version >/dev/null 2>&1; then
        base=$(installed_python) || { download_python && base=$(installed_python); } || {
            echo "Wingover needs Python 3.12, 3.13 or 3.14 with its venv module. Install one, and run this again." >&2
            exit 2
        }
        "$base" -m venv --clear "$root/.venv" >&2
    fi
    echo "Installing Wingover's packages into .venv (once)" >&2
    "$python" -m pip install --quiet --disable-pip-version-check --editable "$root$1" >&2
    "$python" -m compileall -q "$root/components" "$root/systems" "$root/game" "$root/wingover" >&2 || true
    echo "$wanted" >"$stamp"
    echo "$wanted" >"$root/.venv/installed"
}
