"""Mazes on paper and in files. Each page is one SVG, measured in millimetres.

Glossary
    puzzle     a maze with what its pages need: its routes and its QR code
    worksheet  one pupil's page, of 1, 2, 4 or 6 puzzles
    set        the different puzzles on all the worksheets; the first is the maze on screen
    key        the pages of answers
"""
