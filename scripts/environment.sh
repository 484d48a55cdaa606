# Sourced by the other scripts: moves to the project's root and puts its virtualenv on the PATH.
# Set TURNBUCKLE_VENV to use a virtualenv that you manage yourself; nothing is installed into it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

venv="${TURNBUCKLE_VENV:-$PWD/.venv}"
export PATH="$venv/bin:$PATH"
export PYTHONPATH="$PWD/engine:$PWD/server"
export DENO_NO_UPDATE_CHECK=1

fail() {
  echo "$1" >&2
  exit 1
}

install_requirements() {
  python3 scripts/install.py "$1"
}
