#include "expect.h"
#include <dirent.h>

static struct stat status;
static char text[PATH_MAX + 10];

PART(lookup) {
    FAILS(open("", O_RDONLY), ENOENT);
    FAILS(open(BAD, O_RDONLY), EFAULT);
    FAILS(open("box/absent/../file", O_RDONLY), ENOENT);
    FAILS(open("box/file/../file", O_RDONLY), ENOTDIR);
    FAILS(open("box/file/", O_RDONLY), ENOTDIR);
    FAILS(open("box/link/.", O_RDONLY), ENOTDIR);
    FAILS(open("box/loop", O_RDONLY), ELOOP);
    FAILS(open("box/dangling", O_RDONLY), ENOENT);
    HOLDS(open("box//folder/.././link", O_RDONLY) > 0);
    HOLDS(open("box/shortcut/../../file", O_RDONLY) > 0);
    memset(stpcpy(text, "box/"), 'a', 300);
    FAILS(open(text, O_RDONLY), ENAMETOOLONG);
    memset(text, '/', PATH_MAX);
    FAILS(open(text, O_RDONLY), ENAMETOOLONG);

    HOLDS(realpath("box/link", text) && !strcmp(strrchr(text, '/'), "/file"));
    HOLDS(openat(CLOSED, text, O_RDONLY) > 0);
    FAILS(openat(CLOSED, "file", O_RDONLY), EBADF);
    FAILS(openat(0, "file", O_RDONLY), ENOTDIR);
    FAILS(openat(open("box/file", O_RDONLY), "../file", O_RDONLY), ENOTDIR);
    HOLDS(openat(open("box", O_PATH), "file", O_RDONLY) > 0);
}

PART(opening) {
    FAILS(open("box/link", O_NOFOLLOW), ELOOP);
    FAILS(open("box/file", O_DIRECTORY), ENOTDIR);
    FAILS(open("box", O_WRONLY), EISDIR);
    FAILS(open("box/folder", O_CREAT, 0600), EISDIR);
    FAILS(open("box/new/", O_CREAT, 0600), EISDIR);
    FAILS(open("box/dangling", O_CREAT | O_EXCL, 0600), EEXIST);
    HOLDS(open("box/dangling", O_CREAT, 0600) > 0 && !access("box/absent", F_OK));
    umask(0277);
    IS(umask(077), 0277);
    fstat(open("box/new", O_CREAT, 0666), &status);
    IS(status.st_mode, S_IFREG | 0600);
    HOLDS(status.st_uid == getuid() && status.st_gid == getgid());
}

PART(status) {
    IS(lstat("box/link", &status), 0);
    IS(status.st_size, 4);
    HOLDS(S_ISLNK(status.st_mode));
    HOLDS(!stat("box/link", &status) && S_ISREG(status.st_mode));
    HOLDS(status.st_mtim.tv_sec == 1000000000 && status.st_mtim.tv_nsec == 123456789);
    HOLDS(!lstat("box/shortcut/", &status) && S_ISDIR(status.st_mode));
    IS(lstat("box", &status), 0);
    IS(lstat("box/loop", &status), 0);
    FAILS(stat("box/dangling", &status), ENOENT);
    FAILS(stat("", &status), ENOENT);
    ONLY_RV64 FAILS(stat("box", BAD), EFAULT);
    FAILS(RAW(statx, AT_FDCWD, "box", 0, STATX_BASIC_STATS, BAD), EFAULT);
    FAILS(fstatat(0, "", &status, 0), ENOENT);
    FAILS(fstatat(AT_FDCWD, "box", &status, 1), EINVAL);
    FAILS(fstat(CLOSED, &status), EBADF);
    HOLDS(!fstat(1, &status) && S_ISFIFO(status.st_mode));

    struct statx more;
    IS(RAW(statx, AT_FDCWD, "box/link", 0, STATX_BASIC_STATS, &more), 0);
    IS(stat("box/file", &status), 0);
    HOLDS(more.stx_size == 6 && more.stx_ino == status.st_ino && more.stx_mode == status.st_mode);
    IS(more.stx_mtime.tv_nsec, 123456789);

    IS(access("box/link", R_OK | W_OK), 0);
    FAILS(access("box/file", X_OK), EACCES);
    FAILS(access("box/dangling", F_OK), ENOENT);
    FAILS(access("box/file", 8), EINVAL);
    IS(faccessat(AT_FDCWD, "box/dangling", F_OK, AT_SYMLINK_NOFOLLOW), 0);

    IS(readlink("box/link", text, 3), 3);
    IS(memcmp(text, "fil", 4), 0);
    FAILS(readlink("box/file", text, 9), EINVAL);
    FAILS(readlink("box/absent", text, 9), ENOENT);
    FAILS(RAW(readlinkat, AT_FDCWD, "box/link", text, 0), EINVAL);
}

PART(changes) {
    FAILS(mkdir("box", 0777), EEXIST);
    FAILS(mkdir("box/folder/.", 0777), EEXIST);
    FAILS(mkdir("box/dangling/", 0777), EEXIST);
    FAILS(mkdir("box/absent/new", 0777), ENOENT);
    FAILS(mkdir("box/file/new", 0777), ENOTDIR);
    FAILS(mkdir("", 0777), ENOENT);
    IS(mkdir("box/new//", 0777), 0);
    FAILS(rmdir("box/new/."), EINVAL);
    FAILS(rmdir("box/new/.."), ENOTEMPTY);
    FAILS(rmdir("box/folder"), ENOTEMPTY);
    FAILS(rmdir("box/shortcut/"), ENOTDIR);
    FAILS(unlink("box/new"), EISDIR);
    FAILS(unlink("box/file/"), ENOTDIR);
    FAILS(unlink(""), ENOENT);
    FAILS(unlinkat(AT_FDCWD, "box/file", 1), EINVAL);
    FAILS(rename("box/file", "box/new"), EISDIR);
    FAILS(rename("box/file", "box/other/"), ENOTDIR);
    FAILS(rename("box/new", "box/folder"), ENOTEMPTY);
    FAILS(rename("box/new", "box/new/inside"), EINVAL);
    FAILS(renameat2(AT_FDCWD, "box/file", AT_FDCWD, "box/dangling", RENAME_NOREPLACE), EEXIST);
    IS(renameat2(AT_FDCWD, "box/link", AT_FDCWD, "box/other", RENAME_NOREPLACE), 0);
    IS(unlink("box/other"), 0);
    IS(access("box/file", F_OK), 0);
    IS(rmdir("box/new/"), 0);
}

PART(current_folder) {
    HOLDS(getcwd(text, sizeof text));
    FAILS(RAW(getcwd, text + 1000, 1), ERANGE);
    FAILS(chdir("box/file"), ENOTDIR);
    FAILS(chdir("box/absent"), ENOENT);
    FAILS(fchdir(0), ENOTDIR);
    int box = open("box", O_RDONLY), folder = open("box/folder", O_RDONLY);
    IS(chdir("box/shortcut"), 0);
    IS(renameat(box, "folder", box, "moved"), 0);
    IS(strcmp(getcwd(0, 0), strcat(text, "/box/moved/inner")), 0);
    IS(faccessat(folder, "inner", F_OK, 0), 0);
    IS(unlinkat(folder, "inner", AT_REMOVEDIR), 0);
    FAILS(RAW(getcwd, text, sizeof text), ENOENT);
    IS(fchdir(box), 0);
    IS(access("file", F_OK), 0);
    IS(chdir(".."), 0);
    IS(access("box", F_OK), 0);
}

PART(listing) {
    FAILS(getdents64(open("box/file", O_RDONLY), text, 99), ENOTDIR);
    FAILS(getdents64(1, text, 99), ENOTDIR);
    FAILS(getdents64(open("box", O_RDONLY), text, 8), EINVAL);
    DIR *folder = opendir("box");
    int count = 0, links = 0;
    for (struct dirent *entry; (entry = readdir(folder)); count++) links += entry->d_type == DT_LNK;
    HOLDS(count == 8 && links == 4);
    rewinddir(folder);
    readdir(folder), readdir(folder), readdir(folder);
    long place = telldir(folder);
    strcpy(text, readdir(folder)->d_name);
    seekdir(folder, place);
    UNLESS_QEMU32 IS(strcmp(readdir(folder)->d_name, text), 0);

    int box = open("box", O_RDONLY);
    HOLDS(getdents64(box, text, 32) > 0);
    unlink("box/link"), unlink("box/loop");
    while ((count = getdents64(box, text, 32)) > 0) {}
    IS(count, 0);
}
