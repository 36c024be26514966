' The staircase. Powers of the stride modulo 37 go through all 36 cards, each once.
INPUT pack, cut, stride, purse
DIM pile(1 TO 3)
GOSUB Deal
FOR cards = 36 TO 1 STEP -1
  card = coming
  GOSUB Deal
  PRINT card, coming, purse, cards
  INPUT p
  drop = pile(p) - card
  IF drop > 0 AND drop <> INT(drop) THEN purse = purse - INT(drop + .5)
  pile(p) = card
  IF purse < 0 THEN PRINT 222: END
NEXT
PRINT 555: END

' A card is its rank, with its suit in the tenths.
Deal:
  pack = pack * stride
  pack = pack - INT(pack / 37) * 37
  rank = pack + cut
  suit = pack / 4
  coming = rank - INT(rank / 9) * 9 + (suit - INT(suit)) * .4 + 1.1
RETURN
