"""Run the tests on Windows' Python, under Wine. The arguments go to pytest.

Run: .venv/bin/python packaging/run_windows_tests.py
"""

import sys

import bootstrap
import wine

if __name__ == "__main__":
    bootstrap.provide_tools(wine.TOOLS)
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")
    wine.provide(pip, f"{bootstrap.ROOT}[dev]")
    sys.exit(wine.run_python("-m", "pytest", "-n", "auto", *sys.argv[1:], cwd=bootstrap.ROOT))
