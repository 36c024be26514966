' The gears. The lock is six digits in base 4, and each of them is a wheel.
INPUT code, turns
DIM wheel(1 TO 6)
FOR i = 1 TO 6
  wheel(i) = code
  code = INT(code / 4)
NEXT
chosen = 9
DO
  face = 0
  FOR i = 1 TO 6
    quarters = wheel(i)
    IF i = chosen THEN quarters = quarters + 1
    IF ABS(i - chosen) = 1 THEN quarters = quarters + 3
    quarters = quarters - INT(quarters / 4) * 4
    wheel(i) = quarters
    face = face * 10 + quarters + 1
  NEXT
  IF face = 111111 THEN PRINT 555: END
  IF turns = 0 THEN PRINT 222: END
  PRINT face, turns
  INPUT chosen
  turns = turns - 1
LOOP
