10 REM УГАДАЙ ЧИСЛО
20 N = INT(RND(1) * 100) + 1
30 T = 0
40 INPUT "ВАШЕ ЧИСЛО, ОТ 1 ДО 100"; G
50 T = T + 1
60 IF G = N THEN 110
70 IF G < N THEN PRINT "БОЛЬШЕ, ЧЕМ"; G: GOTO 40
80 PRINT "МЕНЬШЕ, ЧЕМ"; G
90 GOTO 40
110 PRINT "ВЕРНО! ПОПЫТОК:"; T
120 END
