"""Having a browser that is on this machine turn sheets into a PDF."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.web.printing.jobs import PrintError

_MOST_SECONDS = 300
_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
_FLAGS = (
    "--headless",
    "--no-first-run",
    "--no-pdf-header-footer",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--disable-gpu",
    "--disable-pdf-tagging",
    "--disable-sync",
    "--password-store=basic",
    "--use-mock-keychain",
)


def find_browser() -> str | None:
    """If CHROMIUM is set, no other is tried."""
    names = [named] if (named := os.environ.get("CHROMIUM")) else _BROWSERS
    return next(filter(None, (shutil.which(os.path.expandvars(each)) for each in names)), None)


def pdf_of(html: str, beside: Path) -> bytes:
    """It works in the folder `beside`, since a browser in a snap can't see the temporary one."""
    if (browser := find_browser()) is None:
        raise PrintError(
            "A PDF is made by Chromium or Chrome, and neither was found. "
            "Install one, or set CHROMIUM to its path."
        )
    with TemporaryDirectory(prefix="printing-", dir=beside, ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        source, made = folder / "sheets.html", folder / "sheets.pdf"
        source.write_text(html, encoding="utf-8")
        command = [browser, *_FLAGS, f"--user-data-dir={folder}/profile", f"--print-to-pdf={made}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # it has no sandbox for root
        try:
            run = subprocess.run(
                [*command, source.as_uri()], capture_output=True, timeout=_MOST_SECONDS
            )
        except subprocess.TimeoutExpired as error:
            raise PrintError(f"{browser} made no PDF in {_MOST_SECONDS} seconds.") from error
        if run.returncode or not made.is_file():
            said = run.stderr.decode(errors="replace").strip().rpartition("\n")[2][-300:]
            raise PrintError(f"{browser} made no PDF." + (f" It said: {said}" if said else ""))
        return made.read_bytes()
