// Finds all shortest paths by Floyd and Warshall, then components by search and by union-find.
void putint(int);
int getint(void);

#define FAR 100000000

int path[128][128];
int first[20001], next[80000], end[80000], arcs;
int queue[20000], depth[20000], parent[20000];
int seed;

int next_random(int bound) {
    seed = (seed * 4096 + 150889) % 514021;
    return seed % bound;
}

void close_paths(int n) {
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (path[i][k] + path[k][j] < path[i][j]) path[i][j] = path[i][k] + path[k][j];
}

void link(int from, int to) {
    arcs = arcs + 1;
    end[arcs] = to;
    next[arcs] = first[from];
    first[from] = arcs;
}

int search(int n, int source) {
    for (int i = 0; i < n; i++) depth[i] = -1;
    int head = 0, tail = 1, total = 0;
    queue[0] = source;
    depth[source] = 0;
    while (head < tail) {
        int node = queue[head];
        head = head + 1;
        total = total + depth[node];
        for (int arc = first[node]; arc; arc = next[arc]) {
            if (depth[end[arc]] < 0) {
                depth[end[arc]] = depth[node] + 1;
                queue[tail] = end[arc];
                tail = tail + 1;
            }
        }
    }
    return total;
}

int find(int node) {
    if (parent[node] == node) return node;
    parent[node] = find(parent[node]);
    return parent[node];
}

int main(void) {
    int n = getint();
    int nodes = getint();
    seed = getint();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            path[i][j] = i == j ? 0 : next_random(5) ? FAR : 1 + next_random(99);
    close_paths(n);
    int sum = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (path[i][j] < FAR) sum = sum + path[i][j];
    putint(sum);

    int components = nodes;
    for (int i = 0; i < nodes; i++) parent[i] = i;
    for (int i = 0; i < nodes + nodes / 2; i++) {
        int a = next_random(nodes), b = next_random(nodes);
        link(a, b);
        link(b, a);
        if (find(a) != find(b)) {
            parent[find(a)] = find(b);
            components = components - 1;
        }
    }
    putint(components);
    for (int i = 0; i < 4; i++) putint(search(nodes, next_random(nodes)));
    return 0;
}
