' PLOTTER. Write your own function here, and run it again.
FUNCTION F (X)
  F = SIN(3 * X) * EXP(-X * X / 12)
END FUNCTION

CONST POINTS = 320
DIM Y(POINTS)
Middle = 0: Reach = 6
SCREEN 7
DO
  Left = Middle - Reach: Right = Middle + Reach
  Low = F(Left): High = Low
  FOR I = 0 TO POINTS
    Y(I) = F(Left + 2 * Reach * I / POINTS)
    IF Y(I) < Low THEN Low = Y(I)
    IF Y(I) > High THEN High = Y(I)
  NEXT
  Margin = (High - Low) / 20
  IF Margin = 0 THEN Margin = 1

  VIEW: CLS
  COLOR 15
  PRINT USING "x #####.## to #####.##"; Left; Right
  PRINT USING "y #####.## to #####.##"; Low; High
  COLOR 7: LOCATE 24, 1: PRINT "Arrows move and zoom; Esc leaves";
  VIEW (0, 20)-(319, 179)
  WINDOW (Left, Low - Margin)-(Right, High + Margin)
  IF Low <= 0 AND High >= 0 THEN LINE (Left, 0)-(Right, 0), 8
  IF Left <= 0 AND Right >= 0 THEN LINE (0, Low - Margin)-(0, High + Margin), 8
  PSET (Left, Y(0)), 10
  FOR I = 1 TO POINTS
    LINE -(Left + 2 * Reach * I / POINTS, Y(I)), 10
  NEXT

  DO: Pressed$ = INKEY$: LOOP WHILE Pressed$ = ""
  SELECT CASE Pressed$
    CASE CHR$(0) + "K", "a": Middle = Middle - Reach / 4
    CASE CHR$(0) + "M", "s": Middle = Middle + Reach / 4
    CASE CHR$(0) + "H", "+": Reach = Reach / 1.5
    CASE CHR$(0) + "P", "-": Reach = Reach * 1.5
  END SELECT
LOOP UNTIL Pressed$ = CHR$(27) OR Pressed$ = "q"
