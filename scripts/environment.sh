# shellcheck shell=bash
# Sourced by the launchers: keeps the checkout's .venv in step with the pinned versions, and sets $root and $python.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

find_python() {
  for name in python3.11 python3 python; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$name"
      return
    fi
  done
  echo "paperday needs Python 3.11 or later, and none is on the PATH." >&2
  return 2
}

# install_paperday [EXTRA]
install_paperday() {
  local stamp="$root/.venv/installed${1:+-$1}" base
  if [ ! -f "$root/.venv/pyvenv.cfg" ]; then
    base=$(find_python)
    "$base" -m venv "$root/.venv" || { rm -rf "$root/.venv"; return 1; }
  fi
  python="$root/.venv/bin/python"
  [ -e "$python" ] || python="$root/.venv/Scripts/python"
  if ! cat "$root/pyproject.toml" "$root/constraints.txt" | cmp -s - "$stamp"; then
    echo "Installing paperday into .venv; this takes a minute, once." >&2
    (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check \
      --constraint constraints.txt --editable ".${1:+[$1]}") >&2
    cat "$root/pyproject.toml" "$root/constraints.txt" >"$stamp"
  fi
}
