// Encrypts a buffer with ChaCha20, RC4 and XTEA in turn.
void putint(int);
int getint(void);

typedef unsigned char Byte;

static Byte buffer[32768];

static unsigned roll(unsigned x, int n) { return x << n | x >> (32 - n); }

static void quarter(unsigned *x, int a, int b, int c, int d) {
    x[a] += x[b], x[d] = roll(x[d] ^ x[a], 16);
    x[c] += x[d], x[b] = roll(x[b] ^ x[c], 12);
    x[a] += x[b], x[d] = roll(x[d] ^ x[a], 8);
    x[c] += x[d], x[b] = roll(x[b] ^ x[c], 7);
}

static void chacha(unsigned state[16], Byte *data, int size) {
    for (int at = 0; at < size; at += 64) {
        unsigned x[16];
        for (int i = 0; i < 16; i++) x[i] = state[i];
        for (int round = 0; round < 10; round++) {
            for (int i = 0; i < 4; i++) quarter(x, i, 4 + i, 8 + i, 12 + i);
            for (int i = 0; i < 4; i++)
                quarter(x, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
        }
        for (int i = 0; i < 16; i++) x[i] += state[i];
        for (int i = 0; i < 64; i++) data[at + i] ^= x[i / 4] >> i % 4 * 8;
        state[12]++;
    }
}

static void rc4(const Byte *key, unsigned key_size, Byte *data, unsigned size) {
    Byte box[256], i = 0, j = 0;
    for (int k = 0; k < 256; k++) box[k] = k;
    for (unsigned k = 0; k < 256; k++) {
        Byte held = box[k];
        j += held + key[k % key_size];
        box[k] = box[j];
        box[j] = held;
    }
    j = 0;
    for (unsigned k = 0; k < size; k++) {
        Byte held = box[++i];
        j += held;
        box[i] = box[j];
        box[j] = held;
        data[k] ^= box[(Byte)(held + box[i])];
    }
}

static void xtea(const unsigned key[4], unsigned block[2]) {
    unsigned left = block[0], right = block[1], sum = 0;
    for (int round = 0; round < 32; round++) {
        left += ((right << 4 ^ right >> 5) + right) ^ (sum + key[sum & 3]);
        sum += 0x9e3779b9;
        right += ((left << 4 ^ left >> 5) + left) ^ (sum + key[sum >> 11 & 3]);
    }
    block[0] = left, block[1] = right;
}

int main(void) {
    int size = getint(), passes = getint();
    unsigned state[16], block[2] = {0, 0};
    state[0] = getint();
    for (int i = 1; i < 16; i++) state[i] = 1812433253u * (state[i - 1] ^ state[i - 1] >> 30) + i;
    while (passes--) {
        chacha(state, buffer, size);
        rc4(buffer + size - 13, 13, buffer, size - 13);
        for (int i = 0; i < size; i += 32) {
            block[0] ^= buffer[i];
            xtea(state + 4, block);
        }
        putint(block[1] >> 1);
    }
    return 0;
}
