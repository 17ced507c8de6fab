"""Run the tests on Windows' Python, under Wine. The arguments go to pytest.

Run in packaging/: python -m checks.windows_tests
"""

import sys
import tomllib

import bootstrap
import wine

if __name__ == "__main__":
    bootstrap.provide_tools(wine.TOOLS)
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")
    wine.provide(pip, f"{bootstrap.ROOT}[dev]")
    config = tomllib.loads((bootstrap.ROOT / "pyproject.toml").read_text("utf-8"))
    usual = config["tool"]["pytest"]["ini_options"]["qt_log_ignore"]
    harmless = "|".join([*usual, wine.WARNING_THAT_IT_CAUSES])
    pytest = ["-m", "pytest", "-n", "auto", "-o", f"qt_log_ignore={harmless}"]
    pytest += [f"--ignore={each}" for each in wine.TESTS_IT_CANNOT_RUN]
    sys.exit(wine.run_python(*pytest, *sys.argv[1:], cwd=bootstrap.ROOT))
