"""The fonts of fonts.txt, fetched with npm, as masks of their glyphs."""

import re
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

VERSION = "5.3.0"
DIGITS = "123456789"
# Nothing here looks like a digit in any font.
OTHERS = "0ACDEFHKMNPRUVWXYacdefhkmnprtuvwxy#%*+=@"
# A mask's side, and the height of the tallest digit at its centre.
SIDE, HEIGHT = 96, 56

Face = dict[str, Image.Image]


def face_of(font_file: bytes) -> Face:
    """Glyphs keep their places on the line, so old-style figures rise and fall."""
    probe = ImageFont.truetype(BytesIO(font_file), 100)
    _, top, _, bottom = probe.getbbox("8", anchor="ms")
    scale = HEIGHT / (bottom - top)
    font = ImageFont.truetype(BytesIO(font_file), 100 * scale)
    origin = (SIDE / 2, (SIDE - (top + bottom) * scale) / 2)
    face = {symbol: Image.new("L", (SIDE, SIDE)) for symbol in DIGITS + OTHERS}
    for symbol, mask in face.items():
        ImageDraw.Draw(mask).text(origin, symbol, fill=255, font=font, anchor="ms")
    return face


def fetch(family: str, folder: Path) -> Path:
    package = folder / f"fontsource-{family}-{VERSION}.tgz"
    if not package.exists():
        command = ["npm", "pack", "--silent", f"@fontsource/{family}@{VERSION}"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return package


def faces_in(package: Path) -> list[Face]:
    wanted = re.compile(r"-latin-([34579]00-normal|400-italic)\.woff$")
    with tarfile.open(package) as archive:
        files = (archive.extractfile(member) for member in archive if wanted.search(member.name))
        return [face_of(file.read()) for file in files if file]


def load(kind: str, folder: Path) -> list[list[Face]]:
    """The faces of each family of a kind, "print" or "hand". `folder` keeps the downloads."""
    lines = (
        line.split() for line in (Path(__file__).parent / "fonts.txt").read_text().splitlines()
    )
    families = [family for line in lines if line[0] == kind for family in line[1:]]
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(4) as pool:
        packages = list(pool.map(lambda family: fetch(family, folder), families))
    return [faces_in(package) for package in packages]
