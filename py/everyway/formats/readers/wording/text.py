"""A sentence for each kind of note about a text, or about the ends of any source."""

SENTENCES = {
    "said": "{text}",
    "too many cells": "The maze is too large: the limit is {most:,} cells.",
    "several mazes": "There are several mazes: another begins at line {line}. Keep just one.",
    "misaligned": "Line {line} does not line up with the rest of the drawing.",
    "elided": "Line {line} has “...” where part of the maze was left out. Print the whole array; "
    "with numpy, print(maze.tolist()).",
    "several arrays": "There are several arrays. {name:quoted} was read, from line {line}.",
    "unnamed arrays": "There are several arrays. The likeliest was read, from line {line}.",
    "column numbers": "The numbers {numbers:commas} on line {line} are read as {role}.",
    "row numbers": "The numbers {numbers:commas} that begin the rows are read as {role}.",
    "seam": "The rows from line {line} on are read as part of the same maze.",
    "unused numbers": "The numbers on line {line} were not used.",
    "short lines": "The lines differ in length, so the short ones end in floor.",
    "spacing": "Every second column is only spacing.",
    "wide tiles": "Each tile is {width} characters wide.",
    "wall": "{wall:symbols} is read as wall.",
    "ones": "1 is read as wall and 0 as floor.",
    "legend": "{wall:symbols} is read as wall, as the text says.",
    "floor": "{floor:symbols} is read as floor.",
    "swapped": "Wall and floor are swapped, so {wall:symbols} is wall.",
    "absent wall": "No tile is {wall:symbols}, which was named as wall.",
    "own walls": "The choice of walls was ignored: this {form} shows its own.",
    "maybe swapped": "The other reading, with {symbols:symbols} as {role}, looks more likely. "
    "{advice.swap}",
    "mark": "It is taken that {mark:quoted} marks the {role}.",
    "marks": "It is taken that {start:quoted} marks the start and {goal:quoted} marks the goal.",
    "opening": "No {role} is marked, so it is {cell:place}, at an opening in the border.",
    "first cell": "No {role} is marked, so it is {cell:place}, the first open cell.",
    "last cell": "No {role} is marked, so it is {cell:place}, the last open cell.",
    "unused ends": "The text's coordinates for the {roles:and} were not used, as their order is "
    "not certain. {advice.ends}",
    "several starts": "More than one start is marked: at {first:place} and at {cell:place} "
    "(column,row). Keep one, or say which is the start.",
    "all wall": "Every cell of the maze is a wall, so there is nowhere to start.",
    "not transposable": "A {shape} maze cannot be transposed, only one of squares.",
}
