"""Makes the project's virtualenv and installs into it: `python scripts/install.py FILE`.

Set TURNBUCKLE_VENV to use a virtualenv that you manage yourself; nothing is installed into it.
"""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OWN_VENV = os.environ.get("TURNBUCKLE_VENV")
VENV = ROOT / (OWN_VENV or ".venv")
PIP, PYTHON = (
    VENV / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")
    for name in ("pip", "python")
)


def install(requirements: str) -> None:
    """Does nothing while the pinned versions are those last installed."""
    sources = [ROOT / "pyproject.toml", *sorted(ROOT.glob("requirements*.txt"))]
    wanted = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest().encode()
    stamp = VENV / f"{requirements}.installed"
    if OWN_VENV or (stamp.exists() and stamp.read_bytes() == wanted):
        return
    if not PIP.exists():
        _create_venv()
    print(f"Installing {requirements} into {VENV}", flush=True)
    pins = (ROOT / "requirements-dev.txt").read_text("utf-8").split()
    deno = next(pin for pin in pins if pin.startswith("deno=="))
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", requirements, deno], cwd=ROOT):
        sys.exit("The installation failed, for the reason above. Run this again to retry.")
    stamp.write_bytes(wanted)


def _create_venv() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Turnbuckle needs Python 3.11 or newer.")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Python could not make a virtualenv. On Debian: apt-get install python3-venv")


if __name__ == "__main__":
    install(sys.argv[1])
