"""The line under the board that says how to use the tool in hand."""

ADVICE = {  # for a pointer, and for keys
    "walls": (
        "Tap a line to add or remove a wall. Drag along the lines for many at once.",
        "Shift + an arrow toggles the wall on that side. Space toggles the marked one.",
    ),
    "tiles": (
        "Tap a tile to turn it into wall or floor. Drag to paint many.",
        "Space turns a tile into wall or floor. Shift + an arrow spreads it.",
    ),
    "dig": ("Drag through the cells to dig a passage.", "Shift + an arrow digs a passage."),
    "start": ("Tap a cell to put the start there.", "Space puts the start on the cursor."),
    "goals": (
        "Drag a goal to move it. Tap a cell to add a goal, or a goal to remove it.",
        "Space adds or removes a goal. Shift + an arrow brings the nearest one along.",
    ),
    "block": (
        "Tap or drag to cut cells out or bring them back. Then fill the outline with new walls.",
        "Space cuts a cell out or brings it back. Shift + an arrow spreads that.",
    ),
    "pan": ("Drag to look around.", "I, J, K and L look around."),
    "far": ("Tap to zoom in on the part that you want to change.", "An arrow zooms in."),
}
