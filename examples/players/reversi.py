#!/usr/bin/env python3
"""A Reversi player that likes corners and shuns their neighbours. Change `worth`, and measure:

eggog play reversi --seat 0='exec:python3 reversi.py' --seat 1=random --games 100
"""
import json
import sys


def worth(move: str) -> int:
    square = move.split()[-1]  # "d3"
    column, row = ord(square[0]) - ord("a"), int(square[1]) - 1
    near, far = sorted([min(column, 7 - column), min(row, 7 - row)])  # steps to the two edges
    return {(0, 0): 9, (0, 1): -3, (1, 1): -9}.get((near, far), [2, -1, 1, 0][near])


for line in sys.stdin:  # one line of JSON for each turn
    moves = json.loads(line)["moves"]
    print(max(moves, key=worth) if len(moves) > 1 else moves[0], flush=True)
