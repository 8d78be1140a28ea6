/* Loaded with LD_PRELOAD, it fails the writes or syncs of the files under FAULTY_PATH, as the file FAULTY_SWITCH says. */
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_failing(int descriptor, const char *fault) {
  char link[64], path[4096] = {0}, chosen[64] = {0};
  const char *faulty = getenv("FAULTY_PATH");
  if (readlink(getenv("FAULTY_SWITCH"), chosen, sizeof chosen - 1) < 0 || strcmp(chosen, fault) != 0) return 0;
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  return readlink(link, path, sizeof path - 1) > 0 && strncmp(path, faulty, strlen(faulty)) == 0;
}

static int fail(int code) {
  errno = code;
  return -1;
}

ssize_t pwrite64(int descriptor, const void *bytes, size_t count, off64_t offset) {
  if (is_failing(descriptor, "full")) return fail(ENOSPC);
  if (is_failing(descriptor, "write-error")) return fail(EIO);
  return syscall(SYS_pwrite64, descriptor, bytes, count, offset);
}

ssize_t pwrite(int descriptor, const void *bytes, size_t count, off_t offset) {
  return pwrite64(descriptor, bytes, count, offset);
}

int fsync(int descriptor) {
  return is_failing(descriptor, "sync-error") ? fail(EIO) : syscall(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) {
  return is_failing(descriptor, "sync-error") ? fail(EIO) : syscall(SYS_fdatasync, descriptor);
}
