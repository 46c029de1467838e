// Plays the Game of Life on a torus, then blurs the ages of the cells and takes their histogram.
void putint(int);
int getint(void);

enum { MAX = 96 };

static unsigned char boards[2][MAX][MAX], age[MAX][MAX], blurred[MAX][MAX];
static const int mask[3][3] = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};
static int rows, columns;

static int neighbours(unsigned char board[][MAX], int y, int x) {
    int count = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if (dy || dx) count += board[y + dy][x + dx];
    return count;
}

static void wrap(unsigned char board[][MAX]) {
    for (int y = 1; y <= rows; y++) {
        board[y][0] = board[y][columns];
        board[y][columns + 1] = board[y][1];
    }
    for (int x = 0; x <= columns + 1; x++) {
        board[0][x] = board[rows][x];
        board[rows + 1][x] = board[1][x];
    }
}

static int advance(unsigned char from[][MAX], unsigned char to[][MAX]) {
    int alive = 0;
    wrap(from);
    for (int y = 1; y <= rows; y++) {
        for (int x = 1; x <= columns; x++) {
            int around = neighbours(from, y, x);
            to[y][x] = around == 3 || (around == 2 && from[y][x]);
            age[y][x] += to[y][x];
            alive += to[y][x];
        }
    }
    return alive;
}

static void blur(void) {
    for (int y = 1; y <= rows; y++) {
        for (int x = 1; x <= columns; x++) {
            int sum = 0;
            for (int i = 0; i < 3; i++)
                for (int j = 0; j < 3; j++) sum += mask[i][j] * age[y + i - 1][x + j - 1];
            blurred[y][x] = sum / 16;
        }
    }
}

int main(void) {
    rows = getint();
    columns = getint();
    int generations = getint(), histogram[256] = {0};
    unsigned state = getint();
    for (int y = 1; y <= rows; y++) {
        for (int x = 1; x <= columns; x++) {
            state = state * 134775813u + 1u;
            boards[0][y][x] = state >> 29 < 3;
        }
    }
    for (int generation = 0; generation < generations; generation++) {
        int alive = advance(boards[generation % 2], boards[1 - generation % 2]);
        if (generation % 8 == 0) putint(alive);
        blur();
        for (int y = 1; y <= rows; y++)
            for (int x = 1; x <= columns; x++) histogram[blurred[y][x]]++;
    }
    for (int level = 0; level < 8; level++) putint(histogram[level]);
    return 0;
}
