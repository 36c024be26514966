' REVERSI. Enclose the other side's discs to turn them; the most discs win.
' The keys are those of the lesson: A and S step through the moves and Q plays;
' a second player has K, / and P. The arrows and Enter serve both.
' The computer is only as clever as GetRank, below. Make it better!

DEFINT A-Z
CONST BLACK = 1, WHITE = 2, WIDE = 24, HIGH = 20, EDGE = 4, TOP = 16
DIM SHARED Board(1 TO 64), Moves(1 TO 64), Rnk(1 TO 64), Count

' How good is it for Side to play on Square? The computer takes the first move
' of the highest rank. This one only counts the discs that it turns.
' Try: a corner can never be turned back, and the squares next to it give it away.
FUNCTION GetRank (Square, Side)
  GetRank = Turns(Square, Side, 0)
END FUNCTION

SCREEN 7
Say 3, 17, "REVERSI", 14
Say 7, 8, "1 Play the computer", 15
Say 9, 8, "2 Play a friend", 15
Say 11, 8, "3 Play against chance", 15
DO
  Rival = INSTR("123", INPUT$(1))
LOOP UNTIL Rival > 0

CLS
PALETTE 1, 0 ' colour 1 is the black of the discs
Board(28) = WHITE: Board(37) = WHITE: Board(29) = BLACK: Board(36) = BLACK
FOR Square = 1 TO 64: Show Square: NEXT
Say 3, 27, "REVERSI", 14
Say 14, 27, "A next S back", 7
Say 15, 27, "Q play", 7
IF Rival = 2 THEN Say 17, 27, "K next / back", 7: Say 18, 27, "P play", 7
Say 20, 27, "Esc leave", 7

Side = BLACK
DO
  ListMoves Side
  IF Count = 0 THEN
    Passes = Passes + 1
  ELSE
    IF Passes THEN Say 11, 27, Named$(3 - Side) + " passes", 12 ELSE Say 11, 27, SPACE$(12), 12
    Score Named$(Side) + " to move"
    IF Side = BLACK OR Rival = 2 THEN
      Choice = Ask(Side)
    ELSE
      SLEEP .5
      IF Rival = 1 THEN Choice = Best(Side) ELSE Choice = INT(RND * Count) + 1
    END IF
    Turned = Turns(Moves(Choice), Side, 1)
    Passes = 0
  END IF
  Side = 3 - Side
LOOP UNTIL Passes = 2

SELECT CASE Discs(BLACK) - Discs(WHITE)
  CASE IS > 0: Score "Black wins   "
  CASE IS < 0: Score "White wins   "
  CASE ELSE: Score "A draw       "
END SELECT
END

' The squares are numbered 1 to 64, row by row. Returns how many discs a move
' encloses in one direction.
FUNCTION Chck (Square, Side, Down, Across)
  Row = (Square - 1) \ 8: Column = (Square - 1) MOD 8
  DO
    Row = Row + Down: Column = Column + Across
    IF Row < 0 OR Row > 7 OR Column < 0 OR Column > 7 THEN EXIT FUNCTION
    There = Board(Row * 8 + Column + 1)
    IF There = 3 - Side THEN Enclosed = Enclosed + 1
  LOOP WHILE There = 3 - Side
  IF There = Side THEN Chck = Enclosed
END FUNCTION

' Counts the discs that a move turns. Action 1 also plays it, 2 marks those
' discs, and 3 takes the marks away.
FUNCTION Turns (Square, Side, Action)
  FOR Down = -1 TO 1
    FOR Across = -1 TO 1
      IF Down OR Across THEN
        FOR Far = Chck(Square, Side, Down, Across) TO 1 STEP -1
          Total = Total + 1
          Touch Square + Far * (Down * 8 + Across), Side, Action
        NEXT
      END IF
    NEXT
  NEXT
  IF Action = 1 THEN Touch Square, Side, 1
  Turns = Total
END FUNCTION

SUB Touch (Square, Side, Action)
  IF Action = 1 THEN Board(Square) = Side
  IF Action = 2 THEN Dot Square, 12 ELSE IF Action > 0 THEN Show Square
END SUB

SUB ListMoves (Side)
  Count = 0
  FOR Square = 1 TO 64
    IF Board(Square) = 0 THEN
      IF Turns(Square, Side, 0) > 0 THEN Count = Count + 1: Moves(Count) = Square
    END IF
  NEXT
END SUB

FUNCTION Best (Side)
  Found = 1
  FOR I = 1 TO Count
    Rnk(I) = GetRank(Moves(I), Side)
    IF Rnk(I) > Rnk(Found) THEN Found = I
  NEXT
  Best = Found
END FUNCTION

' The list of moves is a ring: past its end comes its start.
FUNCTION Ask (Side)
  Own$ = MID$("ASQK/P", Side * 3 - 2, 3)
  Russian$ = MID$("ФЫЙЛ.З", Side * 3 - 2, 3)
  At = 1
  DO
    FOR I = 1 TO Count: Dot Moves(I), 10: NEXT
    Disc Moves(At), 14
    Turned = Turns(Moves(At), Side, 2)
    DO: Pressed$ = UCASE$(INKEY$): LOOP WHILE Pressed$ = ""
    Turned = Turns(Moves(At), Side, 3)
    FOR I = 1 TO Count: Show Moves(I): NEXT
    Wish = INSTR(Own$, Pressed$) + INSTR(Russian$, Pressed$)
    SELECT CASE Pressed$
      CASE CHR$(0) + "M", CHR$(0) + "P": Wish = 1
      CASE CHR$(0) + "K", CHR$(0) + "H": Wish = 2
      CASE CHR$(13), " ": Wish = 3
      CASE CHR$(27): END
    END SELECT
    IF Wish = 1 THEN At = At MOD Count + 1
    IF Wish = 2 THEN At = (At + Count - 2) MOD Count + 1
  LOOP UNTIL Wish = 3
  Ask = At
END FUNCTION

FUNCTION Discs (Side)
  FOR Square = 1 TO 64
    IF Board(Square) = Side THEN Total = Total + 1
  NEXT
  Discs = Total
END FUNCTION

FUNCTION Named$ (Side)
  IF Side = BLACK THEN Named$ = "Black" ELSE Named$ = "White"
END FUNCTION

SUB Score (News$)
  Say 6, 27, "Black" + STR$(Discs(BLACK)) + " ", 15
  Say 7, 27, "White" + STR$(Discs(WHITE)) + " ", 15
  Say 10, 27, News$, 14
END SUB

SUB Say (Row, Column, Text$, Ink)
  COLOR Ink: LOCATE Row, Column: PRINT Text$;
END SUB

SUB Corner (Square, X, Y)
  X = EDGE + ((Square - 1) MOD 8) * WIDE
  Y = TOP + ((Square - 1) \ 8) * HIGH
END SUB

SUB Show (Square)
  Corner Square, X, Y
  LINE (X, Y)-STEP(WIDE - 1, HIGH - 1), 2 + ((Square - 1) \ 8 + Square) MOD 2, BF
  IF Board(Square) = BLACK THEN Disc Square, 1
  IF Board(Square) = WHITE THEN Disc Square, 15
END SUB

SUB Disc (Square, Ink)
  Corner Square, X, Y
  CIRCLE (X + WIDE \ 2, Y + HIGH \ 2), 9, Ink
  PAINT STEP(0, 0), Ink
END SUB

SUB Dot (Square, Ink)
  Corner Square, X, Y
  LINE (X + 9, Y + 8)-STEP(5, 3), Ink, BF
END SUB
