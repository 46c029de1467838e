// Catching by type, clean-ups, rethrowing, a filter, and the tables behind virtual calls.
extern "C" int printf(const char *, ...);

struct Guard {
    int number;
    ~Guard() { printf("~%d ", number); }
};
struct Base {
    virtual int code() const { return 1; }
};
struct Derived : Base {
    int code() const override { return 2; }
};

Guard global{9};

__attribute__((noinline)) void fail(int kind) {
    Guard guard{kind};
    if (kind == 0) throw 42;
    if (kind == 1) throw Derived();
    if (kind == 2) throw 2.5;
}

void filtered(int kind) throw(int, Base, double) { fail(kind); }

inline int attempt(int kind) {
    try {
        filtered(kind);
    } catch (int number) {
        return number;
    } catch (const Base &base) {
        printf("base %d ", base.code());
        throw;
    }
    return -1;
}

int main() {
    for (int kind = 0; kind < 4; kind++) {
        try {
            printf("gave %d\n", attempt(kind));
        } catch (const Derived &) {
            printf("derived\n");
        } catch (...) {
            printf("other\n");
        }
    }
}
