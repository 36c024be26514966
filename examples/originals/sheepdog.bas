' The sheepdog. The flock is six digits: a column and a row for each goat. The pen is 44.
INPUT flock, runs
DO
  PRINT flock, runs
  INPUT x, y
  rest = flock: flock = 0
  FOR goat = 1 TO 3
    place = INT(rest / 10000)
    rest = (rest - place * 10000) * 100
    IF place <> 44 THEN
      tens = INT(place / 10)
      place = Flee(place - tens * 10, y) + Flee(tens, x) * 10
    END IF
    flock = flock * 100 + place
  NEXT
  runs = runs - 1
  IF flock = 444444 THEN PRINT 555, flock: END
LOOP UNTIL runs = 0
PRINT 222, flock

FUNCTION Flee (here, dog)
  there = here + SGN(here - dog)
  IF ABS(there - 4) > 3 THEN Flee = here ELSE Flee = there
END FUNCTION
