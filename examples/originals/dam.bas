' The dam.
INPUT luck, owed
level = 50
FOR month = 1 TO 12
  forecast = INT(SIN(month / 2) * 20 + 24)
  PRINT level, forecast, owed, month
  INPUT flow
  IF flow < 8 THEN flow = 8
  IF flow > 30 THEN used = 30 ELSE used = flow
  owed = owed - used * level / 100
  level = level - flow + INT(forecast * (Chance + .5))
  IF ABS(level - 50) > 50 THEN PRINT 222: END
NEXT
IF owed > 0 THEN PRINT 222 ELSE PRINT 555

FUNCTION Chance
  SHARED luck
  luck = luck * 81 + 1096.6331
  luck = luck - INT(luck)
  Chance = luck
END FUNCTION
