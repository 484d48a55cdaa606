"""Renders each adventure's `art/*.svg` as its `pictures/*.webp`, with Chromium.

    python scripts/render_art.py [ADVENTURE_FOLDER ...]

A drawing that uses `systemLanguage` is rendered once for each language.
Besides the system's fonts, it may use Anton, which comes with the client's packages.
"""

import shutil
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).parent.parent
ANTON = ROOT / "client/node_modules/@fontsource/anton/files/anton-latin-400-normal.woff2"
GAMES = ROOT / "engine/turnbuckle_engine/games"
LANGUAGES = ("en", "es")
QUALITY = 72


def render(browser: Browser, drawing: Path, language: str | None) -> None:
    page = browser.new_page()
    svg = drawing.read_text("utf-8").replace(f'systemLanguage="{language}"', "")
    page.set_content(f"<style>body {{margin: 0}} [systemLanguage] {{display: none}}</style>{svg}")
    page.evaluate(
        """async (bytes) =>
          void document.fonts.add(await new FontFace("Anton", new Uint8Array(bytes)).load())""",
        list(ANTON.read_bytes()),
    )
    shot = page.locator("body > svg").screenshot()
    page.close()
    path = drawing.parent.parent / "pictures" / (language or "") / f"{drawing.stem}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.open(BytesIO(shot)).convert("RGB").save(path, quality=QUALITY, method=6)
    print(f"{path.stat().st_size // 1000:4} kB  {path}")


def main() -> None:
    folders = [Path(each) for each in sys.argv[1:]] or sorted(GAMES.glob("*/adventures/*"))
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for drawing in (each for folder in folders for each in sorted(folder.glob("art/*.svg"))):
            worded = "systemLanguage" in drawing.read_text("utf-8")
            for language in LANGUAGES if worded else [None]:
                render(browser, drawing, language)


if __name__ == "__main__":
    main()
