"""`make PATH ROWS` writes a workbook of tickets, and `read PATH` prints the seconds that pandas takes to read it."""

import sys
import time

import pandas

if sys.argv[1] == "make":
    numbers = range(int(sys.argv[3]))
    pandas.DataFrame(
        {
            "id": numbers,
            "opened": pandas.date_range("2026-01-01", periods=len(numbers), freq="min"),
            "amount": [number % 9973 / 100 for number in numbers],
            "plan": [("free", "team", "business")[number % 3] for number in numbers],
            "body": [f"Order {number * 7919} came late, and the box was open. Can you send another?" for number in numbers],
        }
    ).to_excel(sys.argv[2], index=False)
else:
    started = time.perf_counter()
    pandas.read_excel(sys.argv[2])
    print(time.perf_counter() - started)
