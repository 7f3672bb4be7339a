"""A file's bytes as a picture. On the page, the browser does this."""

import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from everyway.formats.readers.pictures.images import check_pixels
from everyway.maze import MazeError
from everyway.maze.limits import MAX_IMAGE_PIXELS

_PICTURES = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM")


def decode_picture(data: bytes) -> Image.Image | None:
    """The picture in grey on white paper, or None if `data` is no picture."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data), formats=_PICTURES)
            check_pixels(*picture.size)
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode.startswith("I"):  # 16 bits, which `convert` would clip
                picture = picture.point(lambda shade: shade / 257)
            if not picture.has_transparency_data:
                return picture.convert("L")
            grey, opacity = picture.convert("RGBA").convert("LA").split()
            return Image.composite(grey, Image.new("L", grey.size, "white"), opacity)
    except UnidentifiedImageError:
        return None
    except MazeError:
        raise
    except Image.DecompressionBombError:
        limit = f"the limit is {MAX_IMAGE_PIXELS:,} pixels"
        raise MazeError(f"The picture is too large: {limit}.") from None
    except (OSError, ValueError, SyntaxError) as error:
        raise MazeError(f"The picture is damaged or cut off: {error}.") from None
