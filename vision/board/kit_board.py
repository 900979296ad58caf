"""The printed kit's board, in millimetres from its top left corner, x to the right and y down.

It may be printed at any scale. Only the mark goes inside the frame; words go on the frame or outside it.
"""

WIDTH_MM = 180.0
HEIGHT_MM = 135.0

# A solid band all round, in any dark or strong colour. Far wider than a marker's line, so that it is
# never taken for a drawn rectangle.
FRAME_MM = 8.0

# A solid black triangle that points up.
MARK_MM = ((90.0, 12.0), (104.0, 21.0), (76.0, 21.0))

# The top right corner is cut off this far along both edges, to be found by touch. The frame stays unbroken.
CUT_CORNER_MM = 10.0
