"""Checks the format, the layers, the translations and the scripts, then runs clang-tidy."""
import re
import sys

from project import includes, passes, sources
from tidy import tidy_all

SHELL_SCRIPTS = [
    "dev", ".ci/run", "packaging/build-debs", "packaging/completion/formwright.bash",
    "packaging/completion/formwright-cli.bash", "tests/installed/try-fresh",
    "tests/installed/try-prefix", "tests/installed/use-installed", "tests/ui/keep-tutorials",
    "translations/extract",
]

# What may not be included under a folder, and the one folder inside it that is excepted.
LAYERS = [
    ("geometry/", r"Q[A-Zt]|model/|widgets/|app/", None),
    ("geometry/", r"CGAL/", "geometry/exact/"),
    ("model/", r"QtWidgets|QWidget|Qt3D|widgets/|app/", None),
    ("widgets/", r"app/", None),
    ("widgets/", r"Qt3D", "widgets/viewport/"),
    ("app/", r"Qt3D", None),
    ("app/cli/", r"QtWidgets|QWidget|widgets/", None),
]


def keeps_layers() -> bool:
    crossings = [f"{path}: may not include {name}"
                 for path in sources(".cpp", ".h") for folder, banned, exception in LAYERS
                 if path.startswith(folder) and not (exception and path.startswith(exception))
                 for name in includes(path) if re.match(banned, name)]
    print("\n".join(crossings), end="\n" if crossings else "")
    return not crossings


def main() -> int:
    code = sources(".cpp", ".h")
    if sys.argv[1:] == ["--fix-format"]:
        return 0 if passes("clang-format-22", "-i", *code) else 1
    checks = {
        "clang-format": lambda: passes("clang-format-22", "--dry-run", "--Werror", *code),
        "layers": keeps_layers,
        "translations": lambda: passes(sys.executable, "translations/check.py"),
        "shellcheck": lambda: passes("shellcheck", *SHELL_SCRIPTS),
        "flake8": lambda: passes("flake8", "--max-line-length=100", *sources(".py")),
        "mypy": lambda: passes("mypy", "--strict", *sources(".py")),
        "clang-tidy": tidy_all,
    }
    failed = False
    for name, check in checks.items():
        passed = check()
        failed |= not passed
        print(f"lint: {name} {'passed' if passed else 'FAILED'}", flush=True)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
