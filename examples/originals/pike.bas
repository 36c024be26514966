' The pike. It swims along a row or a column of the pond, and turns at the bank.
INPUT luck, casts
east = INT(Chance * 8) + 1
north = INT(Chance * 8) + 1
across = SGN(Chance - .49995)
IF Chance < .5 THEN along = across: across = 0
DO
  PRINT away, casts
  INPUT x, y
  away = ABS(x - east) + ABS(y - north)
  IF away = 0 THEN PRINT 555: END
  casts = casts - 1
  IF casts = 0 THEN PRINT 222: END
  IF ABS(east + across - 4.5) > 4 THEN across = -across
  IF ABS(north + along - 4.5) > 4 THEN along = -along
  east = east + across: north = north + along
LOOP

FUNCTION Chance
  SHARED luck
  luck = luck * 81 + 1096.6331
  luck = luck - INT(luck)
  Chance = luck
END FUNCTION
