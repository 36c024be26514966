' The auction. Multiplying by 7 modulo 11 goes through the lots 1 to 10, each once.
INPUT luck, worth, rival
purse = 50: wanted = 28: needed = 28
DO
  worth = worth * 7
  worth = worth - INT(worth / 11) * 11
  PRINT worth, offer, purse, rival
  INPUT bid
  offer = INT((Chance + .5) * worth / needed * rival)
  IF worth >= wanted OR worth >= needed OR offer > rival THEN offer = rival
  IF offer > purse THEN offer = purse
  IF bid > offer AND bid <= purse THEN
    purse = purse - bid: wanted = wanted - worth
    IF wanted <= 0 THEN PRINT 555: END
  ELSE
    rival = rival - offer: needed = needed - worth
  END IF
LOOP WHILE needed > 0
PRINT 222

FUNCTION Chance
  SHARED luck
  luck = luck * 81 + 1096.6331
  luck = luck - INT(luck)
  Chance = luck
END FUNCTION
