// Builds a Huffman code for skewed bytes, packs and unpacks them, and finds repeats in a window.
void putint(int);
int getint(void);

enum { SYMBOLS = 64, WINDOW = 1024 };

typedef struct Tree {
    struct Tree *child[2], *next;
    unsigned weight;
    int symbol;
} Tree;

typedef struct {
    unsigned char *at;
    unsigned long bits;
    int count;
} Stream;

static Tree trees[2 * SYMBOLS];
static unsigned code[SYMBOLS];
static unsigned char code_size[SYMBOLS], plain[50000], packed[50000], unpacked[50000];

static void enqueue(Tree **list, Tree *tree) {
    while (*list && (*list)->weight < tree->weight) list = &(*list)->next;
    tree->next = *list;
    *list = tree;
}

static void assign(const Tree *tree, unsigned bits, int size) {
    if (!tree->child[0]) {
        code[tree->symbol] = bits;
        code_size[tree->symbol] = size;
        return;
    }
    for (unsigned side = 0; side < 2; side++)
        assign(tree->child[side], bits | side << size, size + 1);
}

static Tree *build(int size) {
    Tree *list = 0, *fresh = trees + SYMBOLS;
    for (int i = 0; i < size; i++) trees[plain[i]].weight++;
    for (int i = 0; i < SYMBOLS; i++) trees[i].symbol = i, enqueue(&list, trees + i);
    while (list->next) {
        *fresh = (Tree){{list, list->next}, 0, list->weight + list->next->weight, -1};
        list = list->next->next;
        enqueue(&list, fresh++);
    }
    assign(list, 0, 0);
    return list;
}

static void put(Stream *out, unsigned bits, int size) {
    out->bits |= (unsigned long)bits << out->count;
    for (out->count += size; out->count >= 8; out->count -= 8) {
        *out->at++ = out->bits;
        out->bits >>= 8;
    }
}

static int get(Stream *in) {
    if (!in->count) in->bits = *in->at++, in->count = 8;
    int bit = in->bits & 1;
    in->bits >>= 1;
    in->count--;
    return bit;
}

static int repeats(int size) {
    static int latest[4096], earlier[50000];
    int saved = 0;
    for (int i = 1; i + 16 < size; i++) {
        int slot = plain[i] << 6 | plain[i + 1], longest = 0;
        for (int j = latest[slot]; j && i - j < WINDOW; j = earlier[j]) {
            int length = 0;
            while (length < 16 && plain[j + length] == plain[i + length]) length++;
            if (length > longest) longest = length;
        }
        earlier[i] = latest[slot];
        latest[slot] = i;
        saved += longest;
    }
    return saved;
}

int main(void) {
    int size = getint();
    unsigned state = getint();
    for (int i = 0; i < size; i++) {
        state = state * 747796405u + 2891336453u;
        plain[i] = (state >> 26) * (state >> 20 & 63) * (state >> 14 & 63) >> 12;
    }
    const Tree *root = build(size);
    Stream out = {packed, 0, 0}, in = {packed, 0, 0};
    for (int i = 0; i < size; i++) put(&out, code[plain[i]], code_size[plain[i]]);
    put(&out, 0, 7);
    for (int i = 0; i < size; i++) {
        const Tree *tree = root;
        while (tree->child[0]) tree = tree->child[get(&in)];
        unpacked[i] = tree->symbol;
    }
    int wrong = 0;
    for (int i = 0; i < size; i++) wrong += plain[i] != unpacked[i];
    putint(out.at - packed);
    putint(wrong);
    putint(repeats(size));
    return 0;
}
