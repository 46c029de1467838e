// Solves a 0/1 knapsack, counts ways to make change, and orders a chain of matrix products.
void putint(int);
int getint(void);

int weight[200], worth[200];
int best[10001], ways[10001];
int side[129], cost[128][128];
int seed;

int next_random(int bound) {
    seed = (seed * 1366 + 150889) % 714025;
    return seed % bound;
}

int knapsack(int items, int capacity) {
    for (int i = 0; i < items; i++)
        for (int room = capacity; room >= weight[i]; room--)
            if (best[room - weight[i]] + worth[i] > best[room])
                best[room] = best[room - weight[i]] + worth[i];
    return best[capacity];
}

int change(int coins, int amount) {
    ways[0] = 1;
    int coin = 0;
    while (coin < coins) {
        int sum = weight[coin];
        while (sum <= amount) {
            ways[sum] = (ways[sum] + ways[sum - weight[coin]]) % 1000000007;
            sum = sum + 1;
        }
        coin = coin + 1;
    }
    return ways[amount];
}

int chain(int n) {
    for (int length = 2; length <= n; length++) {
        for (int i = 0; i + length <= n; i++) {
            int j = i + length - 1;
            cost[i][j] = 2000000000;
            for (int k = i; k < j; k++) {
                int split = cost[i][k] + cost[k + 1][j] + side[i] * side[k + 1] * side[j + 1];
                if (split < cost[i][j]) cost[i][j] = split;
            }
        }
    }
    return cost[0][n - 1];
}

int main(void) {
    int items = getint();
    int capacity = getint();
    int matrices = getint();
    seed = getint();
    for (int i = 0; i < items; i++) {
        weight[i] = 1 + next_random(150);
        worth[i] = 1 + next_random(900);
    }
    for (int i = 0; i <= matrices; i++) side[i] = 2 + next_random(40);
    putint(knapsack(items, capacity));
    putint(change(items / 2, capacity));
    putint(chain(matrices));
    return 0;
}
