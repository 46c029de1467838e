// Answers range queries with a Fenwick tree, a segment tree and a sparse table.
void putint(int);
int getint(void);

int value[8192], fenwick[8193], tree[32768], sparse[14][8192];
int n, seed;

int next_random(int bound) {
    seed = (seed * 3877 + 29573) % 139968;
    return seed % bound;
}

int larger(int a, int b) { return a > b ? a : b; }

void increase(int at, int amount) {
    for (at = at + 1; at <= n; at += at & -at) fenwick[at] += amount;
}

int prefix(int end) {
    int sum = 0;
    for (; end > 0; end -= end & -end) sum += fenwick[end];
    return sum;
}

void update(int node, int low, int high, int at) {
    if (low == high) {
        tree[node] = value[at];
        return;
    }
    int middle = (low + high) / 2;
    if (at <= middle) update(2 * node, low, middle, at);
    else update(2 * node + 1, middle + 1, high, at);
    tree[node] = larger(tree[2 * node], tree[2 * node + 1]);
}

int largest(int node, int low, int high, int from, int to) {
    if (to < low || high < from) return 0;
    if (from <= low && high <= to) return tree[node];
    int middle = (low + high) / 2;
    return larger(largest(2 * node, low, middle, from, to),
                  largest(2 * node + 1, middle + 1, high, from, to));
}

void tabulate(void) {
    for (int i = 0; i < n; i++) sparse[0][i] = value[i];
    for (int level = 1; 1 << level <= n; level++)
        for (int i = 0; i + (1 << level) <= n; i++)
            sparse[level][i] =
                larger(sparse[level - 1][i], sparse[level - 1][i + (1 << (level - 1))]);
}

int look_up(int from, int to) {
    int level = 0;
    while (2 << level <= to - from + 1) level = level + 1;
    return larger(sparse[level][from], sparse[level][to + 1 - (1 << level)]);
}

int main(void) {
    n = getint();
    int queries = getint();
    seed = getint();
    int sums = 0, maxima = 0, tabled = 0;
    for (int query = 0; query < queries; query++) {
        int from = next_random(n), to = from + next_random(n - from), amount = next_random(100);
        value[from] = value[from] + amount;
        increase(from, amount);
        update(1, 0, n - 1, from);
        sums = (sums + prefix(to + 1) - prefix(from)) % 1000003;
        maxima = maxima + largest(1, 0, n - 1, from, to);
        if (query % 1000 == 0) tabulate();
        tabled = tabled + look_up(from, to);
    }
    putint(sums);
    putint(maxima);
    putint(tabled);
    return 0;
}
