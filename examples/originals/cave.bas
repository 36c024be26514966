' The cave. A place is 10 × column + row. No register could hold the map, so a pit is worked out
' from its place.
INPUT cave, ropes
place = 5: oil = 40
DO
  pits = 0
  FOR side = 2 TO 8 STEP 2
    way = side: GOSUB Probe
  NEXT
  PRINT pits, place, ropes, oil
  INPUT way
  pits = 0: GOSUB Probe
  place = ahead
  ropes = ropes - pits
  oil = oil - 1
  IF ropes < 0 THEN EXIT DO
  IF place >= 110 THEN PRINT 555: END
LOOP UNTIL oil = 0
PRINT 222: END

' Looks one step that way. A pit adds 1, and the wall nothing.
Probe:
  way = way - 5
  IF ABS(way) = 1 THEN way = way * 30
  ahead = way / 3 + place
  IF ahead < 0 OR ahead / 10 = FIX(ahead / 10) THEN ahead = place: RETURN
  mix = (ahead - 5) * cave
  mix = (mix - FIX(mix)) ^ 2 * 1000
  pits = pits + INT(mix - INT(mix) + .18)
RETURN
