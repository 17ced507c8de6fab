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
    pytest = ("-m", "pytest", "-n", "auto", *(f"--ignore={t}" for t in wine.TESTS_IT_CANNOT_RUN))
    sys.exit(wine.run_python(*pytest, *sys.argv[1:], cwd=bootstrap.ROOT))
