// Does one thing to a path, and prints the result or the error.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static int attempt(const char *verb, const char *path, const char *other) {
    char line[64] = "";
    if (!strcmp(verb, "read") || !strcmp(verb, "read-in")) {
        int file = other ? openat(open(path, O_RDONLY), other, O_RDONLY) : open(path, O_RDONLY);
        return file < 0 || read(file, line, sizeof line - 1) < 0 ? -1 : printf("%s ", line);
    }
    if (!strcmp(verb, "write")) {
        FILE *file = fopen(path, "w");
        return file ? (fputs("written", file), fclose(file)) : -1;
    }
    if (!strcmp(verb, "list")) {
        DIR *folder = opendir(path);
        for (struct dirent *entry; folder && (entry = readdir(folder));) printf("%s ", entry->d_name);
        return folder ? 0 : -1;
    }
    if (!strcmp(verb, "stat")) return stat(path, &(struct stat){0});
    if (!strcmp(verb, "lstat")) return lstat(path, &(struct stat){0});
    if (!strcmp(verb, "readlink")) return readlink(path, line, sizeof line);
    if (!strcmp(verb, "truncate")) return truncate(path, 0);
    if (!strcmp(verb, "chdir")) return chdir(path);
    if (!strcmp(verb, "rmdir")) return rmdir(path);
    if (!strcmp(verb, "remove")) return unlink(path);
    if (!strcmp(verb, "mkdir")) return mkdir(path, 0777);
    if (!strcmp(verb, "rename")) return rename(path, other);
    if (!strcmp(verb, "symlink")) return symlink(other, path);
    if (!strcmp(verb, "link")) return link(other, path);
    if (!strcmp(verb, "socket")) return socket(AF_UNIX, SOCK_STREAM, 0);
    if (!strcmp(verb, "fork")) return fork();
    return 0;
}

int main(int count, char **words) {
    puts(attempt(words[1], words[2], count > 3 ? words[3] : 0) < 0 ? strerror(errno) : "ok");
}
