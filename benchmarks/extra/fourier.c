// Filters a signal directly and through a fast Fourier transform, and draws the Mandelbrot set.
void putint(int);
int getint(void);

enum { MAX = 4096, TAPS = 24 };

typedef struct {
    double re, im;
} Complex;

static Complex signal[MAX], roots[MAX / 2];
static float samples[MAX + TAPS], taps[TAPS], filtered[MAX];

static Complex times(Complex a, Complex b) {
    return (Complex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

static Complex turn(double angle) {
    Complex sum = {1, 0}, term = {1, 0};
    for (int k = 1; k < 20; k++) {
        term = times(term, (Complex){0, angle / k});
        sum.re += term.re;
        sum.im += term.im;
    }
    return sum;
}

static void transform(Complex *x, unsigned n) {
    for (unsigned i = 1, j = 0; i < n; i++) {
        unsigned bit = n >> 1;
        for (; j & bit; bit >>= 1) j ^= bit;
        j ^= bit;
        if (i < j) {
            Complex held = x[i];
            x[i] = x[j];
            x[j] = held;
        }
    }
    for (unsigned span = 1; span < n; span *= 2) {
        unsigned stride = n / (2 * span);
        for (unsigned start = 0; start < n; start += 2 * span) {
            for (unsigned k = 0; k < span; k++) {
                Complex even = x[start + k], odd = times(x[start + k + span], roots[k * stride]);
                x[start + k] = (Complex){even.re + odd.re, even.im + odd.im};
                x[start + k + span] = (Complex){even.re - odd.re, even.im - odd.im};
            }
        }
    }
}

static void filter(int n) {
    for (int i = 0; i < n; i++) {
        float sum = 0;
        for (int k = 0; k < TAPS; k++) sum += taps[k] * samples[i + k];
        filtered[i] = sum;
    }
}

static int mandelbrot(int size) {
    int total = 0;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            double cx = 3.0 * column / size - 2, cy = 2.0 * row / size - 1, x = 0, y = 0;
            int steps = 0;
            while (steps < 100 && x * x + y * y <= 4) {
                double next = x * x - y * y + cx;
                y = 2 * x * y + cy;
                x = next;
                steps++;
            }
            total += steps;
        }
    }
    return total;
}

int main(void) {
    int n = 1 << getint(), rounds = getint();
    for (int i = 0; i < n / 2; i++) roots[i] = turn(-6.283185307179586 * i / n);
    for (int k = 0; k < TAPS; k++) taps[k] = (float)(k * (TAPS - k)) / 2300;
    for (int round = 1; round <= rounds; round++) {
        for (int i = 0; i < n + TAPS; i++) samples[i] = (float)(i * round * 37 % 101 - 50);
        filter(n);
        for (int i = 0; i < n; i++) signal[i] = (Complex){filtered[i], 0};
        transform(signal, n);
        double power = 0;
        for (int i = 0; i < n; i++)
            power += signal[i].re * signal[i].re + signal[i].im * signal[i].im;
        putint((int)(power / n * 100));
    }
    putint(mandelbrot(getint()));
    return 0;
}
