// Sorts the same numbers by merging, with a heap and by radix, and a few of them by bubbling.
void putint(int);
int getint(void);

static int input[20000], work[20000], spare[20000];
static unsigned state;

static void merge_sort(int *a, int low, int high) {
    if (high - low < 2) return;
    int middle = low + (high - low) / 2;
    merge_sort(a, low, middle);
    merge_sort(a, middle, high);
    int i = low, j = middle, k = low;
    while (i < middle && j < high) spare[k++] = a[i] <= a[j] ? a[i++] : a[j++];
    while (i < middle) spare[k++] = a[i++];
    while (j < high) spare[k++] = a[j++];
    for (k = low; k < high; k++) a[k] = spare[k];
}

static void sift(int *a, int root, int size) {
    int value = a[root];
    for (int child; (child = 2 * root + 1) < size; root = child) {
        if (child + 1 < size && a[child + 1] > a[child]) child++;
        if (a[child] <= value) break;
        a[root] = a[child];
    }
    a[root] = value;
}

static void heap_sort(int *a, int n) {
    for (int i = n / 2 - 1; i >= 0; i--) sift(a, i, n);
    while (--n > 0) {
        int top = a[0];
        a[0] = a[n];
        a[n] = top;
        sift(a, 0, n);
    }
}

static void radix_sort(int *a, int n) {
    for (int shift = 0; shift < 24; shift += 8) {
        int count[257] = {0};
        for (int i = 0; i < n; i++) count[(a[i] >> shift & 255) + 1]++;
        for (int digit = 1; digit < 256; digit++) count[digit] += count[digit - 1];
        for (int i = 0; i < n; i++) spare[count[a[i] >> shift & 255]++] = a[i];
        for (int i = 0; i < n; i++) a[i] = spare[i];
    }
}

static void bubble_sort(int *a, int n) {
    for (int i = 0; i < n - 1; i++) {
        for (int j = 0; j < n - 1 - i; j++) {
            if (a[j] > a[j + 1]) {
                int larger = a[j];
                a[j] = a[j + 1];
                a[j + 1] = larger;
            }
        }
    }
}

static int *fresh(int n) {
    for (int i = 0; i < n; i++) work[i] = input[i];
    return work;
}

static void report(int n) {
    unsigned hash = 0;
    for (int i = 0; i < n; i++) hash = hash * 31 + work[i];
    putint(hash >> 1);
}

int main(void) {
    int n = getint(), few = getint();
    state = getint();
    for (int i = 0; i < n; i++) input[i] = (state = state * 214013u + 2531011u) >> 8;
    merge_sort(fresh(n), 0, n);
    report(n);
    heap_sort(fresh(n), n);
    report(n);
    radix_sort(fresh(n), n);
    report(n);
    bubble_sort(fresh(few), few);
    report(few);
    return 0;
}
