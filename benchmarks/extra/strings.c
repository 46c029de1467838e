// Searches generated text naively and by Knuth, Morris and Pratt, then packs and encodes it.
void putint(int);
int getint(void);

static char text[65536], packed[131072], encoded[180000];
static unsigned state;

static unsigned next_random(void) {
    state ^= state << 7;
    state ^= state >> 9;
    state ^= state << 8;
    return state;
}

static unsigned long length_of(const char *s) {
    const char *end = s;
    while (*end) end++;
    return end - s;
}

static int count_naively(const char *haystack, const char *needle) {
    int found = 0;
    for (; *haystack; haystack++) {
        int i = 0;
        while (needle[i] && haystack[i] == needle[i]) i++;
        found += !needle[i];
    }
    return found;
}

static int count_by_borders(const char *haystack, const char *needle) {
    int border[16], n = length_of(haystack), m = length_of(needle), found = 0;
    border[0] = 0;
    for (int i = 1, k = 0; i < m; i++) {
        while (k > 0 && needle[i] != needle[k]) k = border[k - 1];
        if (needle[i] == needle[k]) k++;
        border[i] = k;
    }
    for (int i = 0, k = 0; i < n; i++) {
        while (k > 0 && haystack[i] != needle[k]) k = border[k - 1];
        if (haystack[i] == needle[k]) k++;
        if (k == m) found++, k = border[k - 1];
    }
    return found;
}

static int pack_runs(const char *from, char *to) {
    int size = 0;
    for (int i = 0; from[i];) {
        int run = 1;
        while (run < 9 && from[i + run] == from[i]) run++;
        if (run > 1) to[size++] = '0' + run;
        to[size++] = from[i];
        i += run;
    }
    return size;
}

static void base64(const unsigned char *from, int size, char *to) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int i = 0; i + 2 < size; i += 3) {
        unsigned group = from[i] << 16 | from[i + 1] << 8 | from[i + 2];
        for (int shift = 18; shift >= 0; shift -= 6) *to++ = digits[group >> shift & 63];
    }
    *to = '\0';
}

int main(void) {
    int size = getint(), searches = getint();
    state = getint();
    for (int i = 0; i < size; i++) text[i] = "aaabbc d"[next_random() >> 5 & 7];
    while (searches--) {
        char needle[16];
        int length = 3 + next_random() % 6, at = next_random() % (size - 16);
        for (int i = 0; i < length; i++) needle[i] = text[at + i];
        needle[length] = '\0';
        putint(count_naively(text, needle));
        putint(count_by_borders(text, needle));
    }
    base64((unsigned char *)packed, pack_runs(text, packed), encoded);
    unsigned hash = 5381;
    for (char *p = encoded; *p; p++) hash = hash * 33 ^ (*p >= 'a' && *p <= 'z' ? *p - 32 : *p);
    putint(hash >> 1);
    return 0;
}
