' The pearl diver.
INPUT luck, owed
FOR dives = 5 TO 1 STEP -1
  air = 30: depth = 0: haul = 0
  DO
    PRINT air, depth, haul, owed
    INPUT deeper
    GOSUB Breathe
    IF deeper = 0 THEN EXIT DO
    depth = depth + 1
    haul = haul + depth
  LOOP WHILE air >= 0
  GOSUB Breathe
  IF air >= depth THEN owed = owed - haul
  IF owed <= 0 THEN PRINT 555: END
NEXT
PRINT 222: END

Breathe:
  air = air - INT(Chance * 6) - 1
RETURN

FUNCTION Chance
  SHARED luck
  luck = luck * 81 + 1096.6331
  luck = luck - INT(luck)
  Chance = luck
END FUNCTION
