from collections import deque

rows, columns = map(int, input().split())
start_row, start_column, target_row, target_column = map(int, input().split())
grid = [input() for _ in range(rows)]
minutes = {(start_row, start_column): 0}
improved = deque(minutes)
while improved:
    row, column = improved.popleft()
    arrival = minutes[row, column] + (4 if grid[row][column] == "P" else 1)
    for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        is_inside = 0 <= cell[0] < rows and 0 <= cell[1] < columns
        if is_inside and arrival < minutes.get(cell, float("inf")):
            minutes[cell] = arrival
            improved.append(cell)
print(minutes[target_row, target_column])
