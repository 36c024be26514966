10 CLS: TRON: WIDTH 40: DEF FNA$(X$, N%) = STRING$(N%, X$)
20 A$ = FNA$("x", 3): MID$(A$, 2) = UCASE$(TIME$): WRITE A$, INSTR(2, A$, "0")
30 WHILE I < 2: I = I + 1: PRINT USING "**$#,#.#^^^^- \ \ _!"; I; A$: WEND
40 REDIM B(2): ERASE B: LINE INPUT "?"; A$: SLEEP 1: RUN 20
