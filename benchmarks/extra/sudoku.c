// Fills sudoku grids by backtracking, blanks most of their cells, and counts their solutions.
void putint(int);
int getint(void);

int grid[9][9];
int steps, seed;

int next_random(int bound) {
    seed = (seed * 1741 + 2731) % 12960;
    return seed / 7 % bound;
}

int allowed(int row, int column, int digit) {
    for (int i = 0; i < 9; i++)
        if (grid[row][i] == digit || grid[i][column] == digit) return 0;
    int top = row / 3 * 3, left = column - column % 3;
    for (int i = top; i < top + 3; i++)
        for (int j = left; j < left + 3; j++)
            if (grid[i][j] == digit) return 0;
    return 1;
}

int fill(int cell) {
    if (cell == 81) return 1;
    int first = next_random(9);
    for (int i = 0; i < 9; i++) {
        int digit = (first + i) % 9 + 1;
        if (!allowed(cell / 9, cell % 9, digit)) continue;
        grid[cell / 9][cell % 9] = digit;
        if (fill(cell + 1)) return 1;
        grid[cell / 9][cell % 9] = 0;
    }
    return 0;
}

int solutions(int row, int column) {
    steps = steps + 1;
    if (row == 9) return 1;
    if (column == 9) return solutions(row + 1, 0);
    if (grid[row][column]) return solutions(row, column + 1);
    int found = 0;
    for (int digit = 1; digit <= 9; digit++) {
        if (allowed(row, column, digit)) {
            grid[row][column] = digit;
            found = found + solutions(row, column + 1);
            grid[row][column] = 0;
        }
    }
    return found;
}

int main(void) {
    int puzzles = getint();
    int blanks = getint();
    seed = getint();
    while (puzzles > 0) {
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++) grid[i][j] = 0;
        fill(0);
        int left = blanks;
        while (left > 0) {
            int cell = next_random(81);
            if (grid[cell / 9][cell % 9]) left = left - 1;
            grid[cell / 9][cell % 9] = 0;
        }
        putint(solutions(0, 0));
        puzzles = puzzles - 1;
    }
    putint(steps);
    return 0;
}
