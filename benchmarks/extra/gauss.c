// Solves linear systems by LU decomposition with pivoting, and again by conjugate gradients.
void putint(int);
int getint(void);

enum { MAX = 100 };

static double matrix[MAX * MAX], factors[MAX * MAX];
static double right[MAX], solution[MAX];
static unsigned long state;

static double uniform(void) {
    state = state * 2862933555777941757ul + 3037000493ul;
    return (double)(state >> 40) / 16777216.0 - 0.5;
}

static double magnitude(double x) { return x < 0 ? -x : x; }

static void decompose(int n, double *a, int *order) {
    for (int k = 0; k < n; k++) {
        int pivot = k;
        for (int i = k + 1; i < n; i++)
            if (magnitude(a[i * n + k]) > magnitude(a[pivot * n + k])) pivot = i;
        order[k] = pivot;
        for (int j = 0; j < n; j++) {
            double held = a[k * n + j];
            a[k * n + j] = a[pivot * n + j];
            a[pivot * n + j] = held;
        }
        for (int i = k + 1; i < n; i++) {
            double factor = a[i * n + k] /= a[k * n + k];
            for (int j = k + 1; j < n; j++) a[i * n + j] -= factor * a[k * n + j];
        }
    }
}

static void substitute(int n, const double *a, const int *order, double *x) {
    for (int i = 0; i < n; i++) {
        double held = x[order[i]];
        x[order[i]] = x[i];
        for (int j = 0; j < i; j++) held -= a[i * n + j] * x[j];
        x[i] = held;
    }
    for (int i = n - 1; i >= 0; i--) {
        for (int j = i + 1; j < n; j++) x[i] -= a[i * n + j] * x[j];
        x[i] /= a[i * n + i];
    }
}

static double dot(int n, const double *x, const double *y) {
    double sum = 0;
    for (int i = 0; i < n; i++) sum += x[i] * y[i];
    return sum;
}

static void descend(int n, double *x) {
    double residue[MAX], direction[MAX], image[MAX];
    for (int i = 0; i < n; i++) x[i] = 0, residue[i] = direction[i] = right[i];
    double error = dot(n, residue, residue);
    for (int step = 0; step < 12; step++) {
        for (int i = 0; i < n; i++) image[i] = dot(n, matrix + i * n, direction);
        double length = error / dot(n, direction, image), before = error;
        for (int i = 0; i < n; i++) {
            x[i] += length * direction[i];
            residue[i] -= length * image[i];
        }
        error = dot(n, residue, residue);
        for (int i = 0; i < n; i++) direction[i] = residue[i] + error / before * direction[i];
    }
}

int main(void) {
    int n = getint(), systems = getint(), order[MAX];
    state = getint();
    while (systems--) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < i; j++) matrix[i * n + j] = matrix[j * n + i] = uniform();
            matrix[i * n + i] = 8 + uniform();
            solution[i] = right[i] = uniform();
        }
        for (int i = 0; i < n * n; i++) factors[i] = matrix[i];
        decompose(n, factors, order);
        substitute(n, factors, order, solution);
        putint((int)(dot(n, solution, right) * 1e8));
        descend(n, solution);
        putint((int)(dot(n, solution, right) * 1e8));
    }
    return 0;
}
