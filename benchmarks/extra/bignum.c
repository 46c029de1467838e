// Computes a factorial, a Fibonacci number, their product and digits of pi in long arithmetic.
void putint(int);
int getint(void);

#define BASE 10000

typedef struct {
    int size;
    int digit[2000];
} Number;

Number factorial, older, newer, product;
int remainders[3000];

void scale(Number *x, int factor) {
    int carry = 0;
    for (int i = 0; i < x->size; i++) {
        carry += x->digit[i] * factor;
        x->digit[i] = carry % BASE;
        carry /= BASE;
    }
    for (; carry; carry /= BASE) x->digit[x->size++] = carry % BASE;
}

void add(Number *x, const Number *y) {
    int carry = 0, i;
    for (i = 0; i < y->size || carry; i++) {
        int sum = x->digit[i] + y->digit[i] + carry;
        carry = sum >= BASE;
        x->digit[i] = carry ? sum - BASE : sum;
    }
    if (i > x->size) x->size = i;
}

void multiply(Number *to, const Number *x, const Number *y) {
    static long column[2000];
    to->size = x->size + y->size;
    for (int i = 0; i < x->size; i++)
        for (int j = 0; j < y->size; j++) column[i + j] += (long)x->digit[i] * y->digit[j];
    for (int i = 0; i < to->size; i++) {
        column[i + 1] += column[i] / BASE;
        to->digit[i] = column[i] % BASE;
    }
}

int residue(const Number *x) {
    long rest = 0;
    for (int i = x->size - 1; i >= 0; i--) rest = (rest * BASE + x->digit[i]) % 998244353;
    return rest;
}

int pi(int digits) {
    int terms = digits / 4 * 14, held = 0, hash = 0;
    for (int i = 0; i <= terms; i++) remainders[i] = BASE / 5;
    for (; terms > 0; terms -= 14) {
        int carry = 0;
        for (int i = terms; i > 0; i--) {
            carry = carry * i + remainders[i] * BASE;
            remainders[i] = carry % (2 * i - 1);
            carry /= 2 * i - 1;
        }
        hash = (hash * 7 + held + carry / BASE) % 1000003;
        held = carry % BASE;
    }
    return hash;
}

int main(void) {
    int n = getint(), steps = getint();
    factorial.size = factorial.digit[0] = older.size = newer.size = newer.digit[0] = 1;
    for (int i = 2; i <= n; i++) scale(&factorial, i);
    for (int i = 0; i < steps; i += 2) {
        add(&older, &newer);
        add(&newer, &older);
    }
    multiply(&product, &factorial, &newer);
    putint(residue(&product));
    putint(pi(getint()));
    return 0;
}
