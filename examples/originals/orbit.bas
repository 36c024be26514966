' From orbit. The moon's radius is 1000 m, and its gravity 1 m/s² at the ground.
INPUT fuel
radius = 1600: drift = 25: phase = -4
DO
  PRINT radius - 1000, climb, drift, phase
  INPUT brake, lift, span
  rest = fuel - SQR(brake ^ 2 + lift ^ 2)
  IF rest >= 0 THEN fuel = rest: drift = drift - brake: climb = climb + lift
  span = span / 4
  FOR part = 1 TO 4
    climb = climb + (drift ^ 2 - 1000000 / radius) / radius * span
    spin = drift * radius
    radius = radius + climb * span
    drift = spin / radius
    phase = phase + drift / radius * span
    IF radius < 1000 THEN EXIT DO
  NEXT
LOOP
IF climb ^ 2 + drift ^ 2 < 25 AND COS(phase) >= .98 THEN PRINT 555 ELSE PRINT 222
