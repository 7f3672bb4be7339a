import io
import re

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from everyway import MazeError, generate, link, read, routes, svg
from everyway.cli.read_input import read_source
from everyway.formats.embedded_link import png_with_link
from everyway.formats.readers import Options
from everyway.formats.readers.assumptions import Fault
from everyway.formats.readers.image import read_picture
from everyway.formats.readers.image.decode import decode_picture, pixels_of
from everyway.formats.writers.png import svg_to_png
from everyway.maze import OUTSIDE, finish
from tests.formats.styles import draw, lines_svg, outcome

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
@pytest.mark.parametrize("scale", [1, 2, 2.5, 7.3, 16])
def test_tiles_of_any_size(maze, scale):
    assert reading(tile_picture(maze, scale)).maze == maze


@pytest.mark.parametrize(("scale", "margin"), [(1, 1), (1, 23), (4, (3, 17, 40, 0)), (10, 10)])
def test_a_margin_is_no_way_round(scale, margin):
    assert reading(ImageOps.expand(tile_picture(TILES, scale), margin, "white")).maze == TILES


@pytest.mark.parametrize("maze", [TILES, BORDERLESS], ids=["walled", "borderless"])
@pytest.mark.parametrize(("scale", "quality"), [(5, 30), (11.4, 85), (30, 30)])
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


@pytest.mark.parametrize("desk", [30, 230])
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
    assert reading(inverted, wall=["dark"]).assumed[0].kind == "dark wall"


@pytest.mark.parametrize("seed", range(10, 15))  # bench/pictures.py draws 500
def test_random_styles(seed):
    assert outcome(draw(seed)) == "read"


def middles(cells, pitch, margin=10):
    return [tuple(margin + pitch * at for at in SQUARES.grid.centre(cell)) for cell in cells]


@pytest.mark.parametrize(
    ("colours", "start", "said"),
    [
        (("red", "green"), 40, "The green mark is taken as the start."),
        (("red", "blue"), 40, "The blue mark is taken as the start."),
        (("blue", "blue"), 12, "The first blue mark in reading order is taken as the start."),
    ],
)
def test_two_coloured_marks_are_the_ends(colours, start, said):
    picture = line_picture(16, 2).convert("RGB")
    for middle, colour in zip(middles([12, 40], 16), colours, strict=True):
        ImageDraw.Draw(picture).circle(middle, 4, colour)
    found = reading(picture)
    assert (found.maze.open_sides, found.maze.start, *found.maze.goals) == (
        SQUARES.open_sides,
        start,
        52 - start,
    )
    assert said in [note.words() for note in found.assumed]


@pytest.mark.parametrize("colour", ["red", "darkgreen", "black"])
def test_a_solution_and_a_sprite_are_floor(colour):
    picture = line_picture(24, 2).convert("RGB")
    ImageDraw.Draw(picture).line(middles(next(routes(SQUARES)), 24), colour, 2)
    ImageDraw.Draw(picture).regular_polygon((*middles([8], 24)[0], 7), 3, fill="blue")
    assert reading(picture).maze == SQUARES


def test_greys_are_wall_or_floor_as_the_maze_needs():
    for shaded in next(routes(TILES)), [c for c in range(0, 91, 3) if TILES.is_blocked(c)]:
        picture = tile_picture(TILES)
        for cell in shaded:
            picture.putpixel(TILES.position(cell), 150)
        assert reading(ImageOps.scale(picture, 8, Image.Resampling.NEAREST)).maze == TILES


def test_pale_grid_lines_keep_an_outer_column_of_floor():
    maze = read("\n".join(["001000", "101010", "000010", "011000", "000100"]))
    picture = ImageOps.expand(tile_picture(maze, 20), (0, 0, 1, 1), "white")
    for at in range(0, 121, 20):
        ImageDraw.Draw(picture).line((at, 0, at, 121), 225)
        ImageDraw.Draw(picture).line((0, at, 121, at), 225)
    assert reading(as_jpeg(ImageOps.expand(picture, 20, "white"), 75)).maze == maze


def test_a_photo_of_a_worksheet_on_a_table():
    sheet = line_picture(30, 3, margin=50)
    ImageDraw.Draw(sheet).text((60, 22), "Help the mouse to the cheese!", "black", font_size=18)
    table = ImageOps.expand(sheet, 40, 50)
    askew = 1.02, 0.05, -8, -0.03, 1.02, 8, 2e-5, 8e-5
    photo = table.transform(table.size, Image.Transform.PERSPECTIVE, askew, 3, fillcolor=50)
    light = Image.linear_gradient("L").point(lambda shade: 240 - shade // 3).resize(photo.size)
    assert reading(as_jpeg(ImageChops.multiply(photo, light), 80)).maze == SQUARES


@pytest.mark.parametrize("degrees", [-3, 3])
def test_a_long_maze_tilted(degrees):
    maze = generate(size=(24, 4), seed="long")
    drawn = Image.open(io.BytesIO(svg_to_png(lines_svg(maze), 400, text=False)))
    assert reading(drawn.rotate(degrees, Image.Resampling.BICUBIC, expand=True)).maze == maze


def test_the_reading_says_where_it_lies():
    picture = line_picture(20, 1, margin=30)
    for transpose, order in (False, [(210, 30), (30, 170)]), (True, [(30, 170), (210, 30)]):
        corners = reading(picture, transpose=transpose).corners
        assert [(int(x * 240), int(y * 200)) for x, y in corners] == [(30, 30), *order]


def other_shape(shape):
    """As another program would save it: with no link inside."""
    drawing = re.sub("<metadata.*</metadata>", "", svg(generate(shape=shape, seed="picture")))
    return Image.open(io.BytesIO(svg_to_png(drawing, 240, text=False)))


def half_a_wall():
    picture = line_picture(20, 2)
    cell = next(c for c in range(10, 17) if not SQUARES.linked(c, c + 1))
    x, y = middles([cell], 20)[0]
    ImageDraw.Draw(picture).rectangle((x + 7, y, x + 13, y + 8), "white")
    return picture


def under_a_dot():
    picture = line_picture(20, 2).convert("RGB")
    ImageDraw.Draw(picture).circle(middles([30], 20)[0], 13, "red")
    return picture


def side_by_side():
    picture = Image.new("L", (340, 132), "white")
    for left in 0, 160:  # so that the two keep one step
        picture.paste(line_picture(16, 2, margin=8), (left, 0))
    return picture


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Image.new("L", (9, 9), "white"), "one shade"),
        (lambda: other_shape("circle"), "round"),
        (lambda: other_shape("hex"), "slanted"),
        (lambda: ImageOps.crop(line_picture(16, 2), 13), "no frame"),
        (half_a_wall, "unclear wall"),
        (under_a_dot, "unclear wall"),
        (side_by_side, "several pictures"),
    ],
)
def test_a_refusal_names_the_cause(make, cause):
    with pytest.raises(Fault) as refusal:
        reading(make())
    assert refusal.value.notes[0].kind == cause


def test_with_both_ends_given_any_picture_is_a_maze_of_pixels():
    rings = Image.new("L", (90, 90), "white")
    for radius in 14, 28, 42:
        ImageDraw.Draw(rings).arc((45 - radius,) * 2 + (45 + radius,) * 2, 20, 340, "black", 2)
    found = reading(rings, start=(45, 45), goals=[(0, 0)])
    assert (found.maze.grid.size, found.assumed[1].kind) == ((90, 90), "pixel tiles")


def test_a_saved_picture_opens_by_its_link_with_its_shape_and_rules():
    maze = generate(shape="hex", size=(4, 3), loops=3).with_rules(via=[(1, 1)])
    assert read(svg(maze).encode()) == maze
    assert read(png_with_link(svg_to_png(svg(maze), 40, text=False), link(maze))) == maze


def test_an_svg_of_another_program():
    assert read(lines_svg(SQUARES)) == SQUARES


def test_a_large_photo_is_scaled_down_and_turned_upright():
    turned = Image.Exif()
    turned[274] = 6
    Image.new("L", (6000, 4500)).save(file := io.BytesIO(), "JPEG", exif=turned)
    assert pixels_of(Image.open(file), photo=True)[:2] == (1500, 2000)


@pytest.mark.parametrize("text", [b"BMX\nS.#\n#.G", b"P1 maze\nS.#\n#.G"])
def test_text_may_begin_as_a_picture_does(text):
    assert decode_picture(text * 3) is None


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
