import io

import pytest
from PIL import Image, ImageDraw, ImageOps

from everyway import MazeError, generate, read
from everyway.cli.sources import read_source
from everyway.formats.readers import Options
from everyway.formats.readers.pictures import read_picture
from everyway.formats.readers.pictures.decoding import pixels_of
from everyway.maze import OUTSIDE, finish

SQUARES = generate(size=(9, 7), loops=4, seed="picture")
TILES = read(
    """
    #.###########
    #...#.......#
    ###.#.#####.#
    #...#...#...#
    #.###.#.#.#.#
    #.....#...#.#
    ###########.#"""
)
BORDERLESS = read("001000\n101010\n000010\n011000\n000110")


def tile_picture(maze, scale=1, resample=Image.Resampling.NEAREST):
    grey = bytes(0 if maze.is_blocked(cell) else 255 for cell in maze.grid.cells)
    size = round(maze.columns * scale), round(maze.rows * scale)
    return Image.frombytes("L", maze.grid.size, grey).resize(size, resample)


def line_picture(pitch, width, margin=10):
    """SQUARES, with a gap above its start and below its goal."""
    grid = SQUARES.grid
    picture = Image.new("L", [side * pitch + 2 * margin for side in grid.size], "white")
    for cell in grid.cells:
        for side, other in enumerate(grid.around(cell)):
            gap = other == OUTSIDE and (cell, side) in ((0, 2), (len(grid) - 1, 3))
            if not gap and other not in SQUARES.exits(cell):
                ends = [(margin + x * pitch, margin + y * pitch) for x, y in grid.wall(cell, side)]
                ImageDraw.Draw(picture).line(ends, "black", width)
    return picture


def as_jpeg(picture, quality):
    picture.save(file := io.BytesIO(), "JPEG", quality=quality)
    return Image.open(file)


def reading(picture, **options):
    return finish(read_picture(pixels_of(picture, picture.format == "JPEG"), Options(**options)))


@pytest.mark.parametrize("maze", [TILES, BORDERLESS], ids=["walled", "borderless"])
@pytest.mark.parametrize("scale", [1, 2, 3, 2.5, 7.3, 16, 40])
def test_tiles_of_any_size(maze, scale):
    assert reading(tile_picture(maze, scale)).maze == maze


@pytest.mark.parametrize("scale", [1, 4, 10])
@pytest.mark.parametrize("margin", [1, 10, 23, (3, 17, 40, 0)])
def test_a_margin_is_no_way_round(scale, margin):
    assert reading(ImageOps.expand(tile_picture(TILES, scale), margin, "white")).maze == TILES


@pytest.mark.parametrize("maze", [TILES, BORDERLESS], ids=["walled", "borderless"])
@pytest.mark.parametrize("scale", [5, 8, 11.4, 30])
@pytest.mark.parametrize("quality", [30, 85])
def test_blur_and_jpeg_noise(maze, scale, quality):
    large = tile_picture(maze, 48)
    size = round(maze.columns * scale), round(maze.rows * scale)
    assert reading(as_jpeg(large.resize(size, Image.Resampling.BICUBIC), quality)).maze == maze


@pytest.mark.parametrize(("pitch", "width"), [(4, 1), (10, 1), (16, 2), (20, 5), (12, 4), (50, 3)])
def test_thin_walls(pitch, width):
    assert reading(line_picture(pitch, width)).maze == SQUARES


@pytest.mark.parametrize("scale", [0.37, 0.5, 0.83, 1.4])
def test_thin_walls_scaled_and_compressed(scale):
    picture = ImageOps.scale(line_picture(40, 4), scale, Image.Resampling.LANCZOS)
    assert reading(as_jpeg(picture, 60)).maze == SQUARES


def test_a_caption_and_dots_for_the_ends_are_passed_over():
    picture = line_picture(24, 2, margin=30)
    pen = ImageDraw.Draw(picture)
    pen.text((60, 8), "Maze 12", "black")
    pen.ellipse((36, 36, 48, 48), "black")
    assert reading(picture).maze == SQUARES


@pytest.mark.parametrize("desk", [30, 128, 230])
@pytest.mark.parametrize(
    ("maze", "picture"), [(TILES, tile_picture(TILES, 12)), (SQUARES, line_picture(20, 2))]
)
def test_a_screenshot_with_its_window(maze, picture, desk):
    screen = ImageOps.expand(ImageOps.expand(picture, 15, "white"), (90, 70, 130, 40), desk)
    pen = ImageDraw.Draw(screen)
    pen.rectangle((0, 0, screen.width, 30), "black")
    pen.text((10, 10), "maze.png - Viewer", "white")
    assert reading(screen).maze == maze


def test_a_margin_round_a_maze_with_no_outer_wall():
    maze = read("\n".join(["0100010", "0101010", "0001000", "1101011", "0001000", "0100010"]))
    found = reading(ImageOps.expand(tile_picture(maze, 16), (40, 24, 70, 10), "white"))
    assert found.maze == maze
    assert "margin" in found.assumed[1].words()


@pytest.mark.parametrize("shade", [0, 200, 255])
def test_grid_lines_between_tiles(shade):
    picture = tile_picture(TILES, 20)
    for at in range(0, picture.width, 20):
        ImageDraw.Draw(picture).line((at, 0, at, picture.height), shade)
        ImageDraw.Draw(picture).line((0, at, picture.width, at), shade)
    assert reading(picture).maze == TILES


def test_light_walls():
    inverted = ImageOps.invert(tile_picture(TILES, 6))
    for picture, maze in (inverted, TILES), (ImageOps.invert(line_picture(16, 2)), SQUARES):
        assert reading(picture).maze == reading(picture, swap=True).maze == maze
        assert reading(picture).assumed[0].kind == "light wall"
    assert reading(inverted, wall=["dark"]).swap_likely


def test_pictures_of_no_maze_are_refused():
    with pytest.raises(MazeError, match="one shade"):
        reading(Image.new("L", (9, 9), "white"))
    rings = Image.new("L", (800, 800), "white")
    for radius in range(60, 400, 60):
        ImageDraw.Draw(rings).circle((400, 400), radius, outline="black", width=8)
    with pytest.raises(MazeError, match="is round"):
        reading(rings.reduce(2))


def transparent(picture):
    ink = Image.new("RGBA", picture.size, "black")
    ink.putalpha(ImageOps.invert(picture))
    return ink


@pytest.mark.parametrize(
    ("kind", "convert"),
    [
        *((kind, lambda picture: picture) for kind in ("PNG", "GIF", "BMP", "JPEG", "WEBP")),
        ("PPM", lambda picture: picture.convert("1")),
        ("PNG", transparent),
        (
            "PNG",
            lambda picture: picture.convert("I").point(lambda v: v * 200 + 999).convert("I;16"),
        ),
        ("PNG", lambda picture: ImageOps.colorize(picture, "navy", "wheat")),
    ],
)
def test_files_are_known_by_their_content(tmp_path, kind, convert):
    convert(tile_picture(TILES, 9)).save(file := tmp_path / "maze.txt", kind)
    assert read_source(str(file), Options()).maze == TILES


def test_a_cut_off_file_is_refused(tmp_path):
    line_picture(16, 2).save(file := tmp_path / "maze.png")
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(MazeError, match="damaged or cut off"):
        read_source(str(file), Options())
