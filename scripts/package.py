"""Builds the Lambda zip, for either architecture on any machine. Run it by `make package`."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from importlib.metadata import distributions
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LAMBDA_PYTHON = "3.13"
PLATFORMS = {"arm64": "aarch64-manylinux_2_28", "x86_64": "x86_64-manylinux_2_28"}
#: Only the command line imports these.
LEFT_OUT = ("prometheus-client", "rich", "typer", "waitress", "websockets")
#: Large libraries that work without their source and docstrings, which are half of their weight.
#: That drops their assertions too, so those that check signatures and certificates are left whole.
BYTECODE_ONLY = (
    "attr", "boto3", "botocore", "bs4", "cattrs", "cffi", "dateutil", "falcon", "networkx",
    "openskill", "pycparser", "s3transfer", "soupsieve", "tomlkit",
)  # fmt: skip
#: What nothing reads on Lambda: scripts, tests, sample data and the sources of compiled modules.
#: The last row is compiled twins of Python modules, whose speed no request would notice.
UNUSED = (
    "bin", ".lock", "*.dist-info/direct_url.json", "**/*.c", "**/*.pyx", "**/*.pyi",
    "falcon/bench", "networkx/**/tests", "botocore/data/**/examples-*.json",
    "falcon/cyutil/reader.*.so", "openskill/**/*.so",
)  # fmt: skip
SERVICES = ("apigatewaymanagementapi", "dynamodb", "ses", "sesv2", "sts")
IN_ZIP = ROOT / "scripts" / "in_zip"
NO_ACCOUNT = {
    "AWS_ACCESS_KEY_ID": "none",
    "AWS_SECRET_ACCESS_KEY": "none",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_ENDPOINT_URL": "http://127.0.0.1:9",
}
UV = (sys.executable, "-m", "uv", "--quiet")
VARIANT_MODULE = """from pathlib import Path

from fairykit.files import load
from heterodox import registry

game = registry.from_file(Path(__file__).with_name({!r}), load)
"""


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    if subprocess.run(command, check=False, env=env).returncode:
        sys.exit("package: the step above failed, and no zip was written")


def install(folder: Path, arch: str, plugins: Sequence[str], scratch: Path) -> None:
    """Folders are built into wheels here; all else must be published as wheels for Lambda."""
    sources = [plugin for plugin in plugins if Path(plugin).is_dir()]
    for source in (str(ROOT), *sources):
        run(*UV, "build", "--wheel", "--out-dir", scratch / "wheels", source)
    excludes = scratch / "excludes.txt"
    excludes.write_text("\n".join(LEFT_OUT))
    target = ("--python-platform", PLATFORMS[arch], "--python-version", LAMBDA_PYTHON)
    limits = ("--constraints", str(ROOT / "requirements.txt"), "--excludes", str(excludes))
    wanted = [*map(str, (scratch / "wheels").glob("*.whl")), *(set(plugins) - set(sources))]
    where = ("--python", sys.executable, "--target", str(folder), "--link-mode", "copy")
    run(*UV, "pip", "install", "--only-binary", ":all:", *where, *target, *limits, *wanted)


def add_variants(folder: Path, variants: Path) -> None:
    """Each file gets an entry point, so that a cold start reads only the one that is played."""
    from heterodox import HeterodoxError
    from heterodox.cli.hosting import register_folder

    try:
        files = register_folder(variants)
    except (HeterodoxError, OSError) as error:
        sys.exit(f"package: {error}")
    package, about = folder / "heterodox_variants", folder / "heterodox_variants-0.dist-info"
    package.mkdir()
    about.mkdir()
    entries = ["[heterodox.games]"]
    for game_id, path in files.items():
        module = f"game_{game_id.replace('-', '_')}"
        shutil.copy(path, package)
        (package / f"{module}.py").write_text(VARIANT_MODULE.format(path.name), encoding="utf-8")
        entries.append(f"{game_id} = {package.name}.{module}:game")
    (about / "entry_points.txt").write_text("\n".join(entries))
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: heterodox-variants\nVersion: 0\n")


def add_wording(folder: Path, own: Path) -> None:
    from heterodox import HeterodoxError
    from heterodox_site import wording

    try:
        wording.read_folder(own)
    except HeterodoxError as error:
        sys.exit(f"package: {error}")
    (packaged := folder / "heterodox_site/wording/site").mkdir()
    for file in own.glob("*.toml"):
        shutil.copy(file, packaged)


def prune(folder: Path, services: Sequence[str]) -> None:
    for service in services:
        if not (folder / "botocore/data" / service).is_dir():
            sys.exit(f"package: botocore has no service {service!r}")
    for models in folder.glob("boto*/data/*"):
        if models.is_dir() and models.name not in services:
            shutil.rmtree(models)
    # mypyc puts openskill's compiled code outside its package, under a name that is a digest.
    outside = [
        folder / file
        for library in distributions(name="openskill", path=[str(folder)])
        for file in library.files or ()
        if "__mypyc" in file.name
    ]
    for path in outside + [path for pattern in UNUSED for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def lambda_python() -> str | None:
    # pyenv's shims answer only for the version that is selected.
    for extra in ({}, {"PYENV_VERSION": LAMBDA_PYTHON}):
        find = (*UV[:3], "python", "find", "--no-project", "--system", LAMBDA_PYTHON)
        found = subprocess.run(find, capture_output=True, text=True, env=os.environ | extra)
        if found.returncode == 0:
            return found.stdout.strip()
    return None


def precompile(folder: Path) -> None:
    """Lambda cannot write bytecode, and a zip does not keep the times that would validate it."""
    if python := lambda_python():
        options = ("-q", "-j0", "--invalidation-mode", "unchecked-hash")
        # With -E, no setting of the builder's sends the bytecode elsewhere.
        compile_all = (python, "-Em", "compileall", *options, "-s", folder, "-p", "/var/task")
        libraries = [folder / name for name in BYTECODE_ONLY]
        run(*compile_all, "-b", "-o2", *libraries)
        for source in [path for library in libraries for path in library.rglob("*.py")]:
            source.unlink()
        run(*compile_all, folder)
    else:
        print(
            f"package: there is no Python {LAMBDA_PYTHON} here, so the zip has no bytecode and "
            f"cold starts will be slower. To mend that: {' '.join(UV[:3])} python install "
            f"{LAMBDA_PYTHON}",
            file=sys.stderr,
        )


def archive(folder: Path, output: Path) -> None:
    with zipfile.ZipFile(output, "w") as bundle:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            # Lambda runs as another user, whatever the builder's umask.
            entry.external_attr = (0o100755 if os.access(path, os.X_OK) else 0o100644) << 16
            bundle.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED, 9)


def unpacked(bundle: Path, scratch: Path) -> tuple[list[str], dict[str, str]]:
    """A Python and its variables that see the zip's files, and nothing that is installed here.

    Only if this machine cannot run the zip's compiled libraries, its own builds of the same
    versions stand in for them.
    """
    task, stand_ins, python = scratch / "unpacked", scratch / "stand-ins", lambda_python()
    with zipfile.ZipFile(bundle) as files:
        files.extractall(task)
    compiled = {
        f"{each.name}=={each.version}": wheel
        for each in distributions(path=[str(task)])
        if "-none-any" not in (wheel := each.read_text("WHEEL") or "-none-any")
    }
    machine = platform.machine() if python and sys.platform == "linux" else "another"
    python = python or sys.executable
    if foreign := [name for name, wheel in compiled.items() if f"_{machine}" not in wheel]:
        where = ("--python", python, "--target", stand_ins)
        run(*UV, "pip", "install", "--no-deps", *where, *foreign)
    return [python, "-S", "-P"], {"PYTHONPATH": f"{stand_ins}{os.pathsep}{task}"}


def check(bundle: Path, scratch: Path) -> None:
    python, paths = unpacked(bundle, scratch)
    # No setting or account of the builder's reaches a plugin's code.
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("HETERODOX_", "AWS_"))}
    run(*python, IN_ZIP / "check.py", env=clean | paths | NO_ACCOUNT)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plugins", nargs="*", help="folders, wheels or requirements")
    parser.add_argument("--arch", choices=PLATFORMS, default="arm64")
    parser.add_argument("--service", action="append", default=[], help="another AWS model to keep")
    parser.add_argument("--variants", type=Path, help="a folder of variant files")
    parser.add_argument("--wording", type=Path, help="a folder with a file for each language")
    parser.add_argument("--out-dir", type=Path, default=ROOT / "dist")
    given = parser.parse_args()
    output = given.out_dir / f"heterodox-{given.arch}.zip"
    output.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "task")
        install(folder, given.arch, given.plugins, Path(scratch))
        if given.variants:
            add_variants(folder, given.variants)
        if given.wording:
            add_wording(folder, given.wording)
        prune(folder, [*SERVICES, *given.service])
        precompile(folder)
        archive(folder, built := Path(scratch, output.name))
        check(built, Path(scratch))
        output.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(built, output)
    print(f"{output}: {output.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
