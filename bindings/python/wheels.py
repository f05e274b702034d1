"""Makes the wheels. It is also pip's build backend, and needs only the standard library."""

from __future__ import annotations

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

from generator.api import read_api
from generator.python import Writer

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PLATFORMS = {"win32-x86": "win32", "win32-x86-64": "win_amd64", "linux-x86-64": "linux_x86_64"}
NATIVE_FILES = ("bwkb.dll", "libbwkb.so", "libbwkb.dylib", "bwkb.exe", "bwkb")


def package_sources() -> dict[str, bytes]:
    sources = [*(HERE / "bwkb").glob("*.py"), HERE / "bwkb/py.typed"]
    files = {f"bwkb/{source.name}": source.read_bytes() for source in sorted(sources)}
    return {**files, "bwkb/_api.py": Writer(read_api()).module().encode()}


def metadata() -> str:
    return (
        f"Metadata-Version: 2.1\nName: bwkb\nVersion: {read_api().version}\n"
        "Summary: The memory of a StarCraft: Brood War bot\nRequires-Python: >=3.8\n"
    )


def write_wheel(folder: Path, platform: str, native: list[Path], licenses: list[Path]) -> str:
    name, tag = f"bwkb-{read_api().version}", f"py3-none-{platform}"
    info = f"{name}.dist-info"
    programs = {f"bwkb/{path.name}": path.read_bytes() for path in native}
    files = {
        **package_sources(),
        **programs,
        **{f"{info}/licenses/{path.name}": path.read_bytes() for path in licenses},
        f"{info}/LICENSE": (ROOT / "LICENSE").read_bytes(),
        f"{info}/METADATA": metadata().encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n".encode(),
        f"{info}/entry_points.txt": b"[console_scripts]\nbwkb = bwkb.__main__:main\n",
    }
    record = ""
    for path, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        record += f"{path},sha256={digest},{len(data)}\n"
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    with zipfile.ZipFile(folder / f"{name}-{tag}.whl", "w") as wheel:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (0o100755 if path in programs else 0o100644) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return f"{name}-{tag}.whl"


def native_files(folder: Path) -> list[Path]:
    return [path for name in NATIVE_FILES for path in folder.rglob(name) if path.is_file()]


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    """Compiles the library and the tool for this machine."""
    if sys.platform == "win32":
        sys.exit("On Windows, install a ready wheel. Visual Studio cannot build the tool.")
    if not shutil.which("cmake"):
        sys.exit("Building bwkb needs CMake and a C compiler. Install them, or use a ready wheel.")
    with tempfile.TemporaryDirectory() as build:
        subprocess.run(["cmake", "-S", ROOT, "-B", build, "-DBWKB_TOOL=ON"], check=True)
        options = ["--config", "Release", "--parallel", str(os.cpu_count() or 1)]
        targets = ["--target", "bwkb_shared", "bwkb_tool"]
        subprocess.run(["cmake", "--build", build, *options, *targets], check=True)
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        return write_wheel(Path(wheel_directory), platform, native_files(Path(build)), [])


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    name = f"bwkb-{read_api().version}"
    output = Path(sdist_directory, f"{name}.tar.gz").resolve()
    options = [f"--prefix={name}/", f"--add-virtual-file={name}/PKG-INFO:{metadata()}"]
    subprocess.run(["git", "-C", ROOT, "archive", *options, "-o", output, "HEAD"], check=True)
    return output.name


def main(native: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    licenses = sorted(path for path in native.glob("licenses/**/*") if path.is_file())
    for name, platform in PLATFORMS.items():
        if (native / name).is_dir():
            write_wheel(folder, platform, native_files(native / name), licenses)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
