' Golf round a lake, which is a circle of 45 m about the origin. Angles are in degrees.
INPUT wind, strokes
east = 80
FOR flags = 3 TO 1 STEP -1
  DO
    gapx = COS(flags * 2.4) * 80 - east
    gapy = SIN(flags * 2.4) * 80 - north
    IF gapx ^ 2 + gapy ^ 2 < 16 THEN EXIT DO
    IF strokes = 0 THEN PRINT 222: END
    wind = wind * 81 + 1096.6331
    wind = wind - INT(wind)
    PRINT gapx, gapy, wind
    INPUT heading, length
    strokes = strokes - 1
    heading = heading / 57.29578
    x = (COS(wind * 6.2831853) / 4 + COS(heading)) * length + east
    y = (SIN(wind * 6.2831853) / 4 + SIN(heading)) * length + north
    IF x ^ 2 + y ^ 2 >= 2025 THEN east = x: north = y
  LOOP
NEXT
PRINT 555
