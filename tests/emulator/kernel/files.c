/* Standard output and error, and read-only files from the disk. */
#include "kernel.h"

enum { MAX_DESCRIPTORS = 64, O_ACCMODE = 3, O_CREAT = 0x40 };
enum { F_GETFD = 1, F_DUPFD_CLOEXEC = 1030 };
enum { SEEK_SET, SEEK_CUR, SEEK_END };
enum { S_IFIFO = 0010000, S_IFREG = 0100000 };

struct handle {
    bool open;
    const struct file *file; /* null for standard output and error */
    uint64_t position;
    uint64_t stream; /* 1 or 2 for those */
};

struct stat {
    uint64_t device, inode, links;
    uint32_t mode, user, group, padding;
    uint64_t special_device, size, block_size, blocks, times[9];
};

static struct handle handles[MAX_DESCRIPTORS];

void open_standard_streams(void) {
    handles[0] = (struct handle){.open = true, .file = &manifest.files[0]};
    handles[1] = (struct handle){.open = true, .stream = 1};
    handles[2] = (struct handle){.open = true, .stream = 2};
}

static struct handle *find_handle(uint64_t descriptor) {
    const uint32_t index = (uint32_t)descriptor;
    return index < MAX_DESCRIPTORS && handles[index].open ? &handles[index] : NULL;
}

static int64_t add_handle(struct handle handle) {
    for (int i = 0; i < MAX_DESCRIPTORS; i++) {
        if (!handles[i].open) {
            handles[i] = handle;
            return i;
        }
    }
    return -EMFILE;
}

static bool path_is(uint64_t path, const char *name) {
    for (; program_may(PROT_READ, path, 1) && *(char *)pointer(path) == *name; path++, name++) {
        if (!*name) {
            return true;
        }
    }
    return false;
}

static const struct file *find_file(uint64_t path) {
    for (uint64_t i = 0; i < manifest.file_count; i++) {
        if (path_is(path, manifest.files[i].path)) {
            return &manifest.files[i];
        }
    }
    return NULL;
}

int64_t sys_open(uint64_t path, uint64_t flags) {
    if (flags & (O_ACCMODE | O_CREAT)) {
        return -EROFS;
    }
    const struct file *file = find_file(path);
    if (!file) {
        return -ENOENT;
    }
    return add_handle((struct handle){.open = true, .file = file});
}

/* Unlike on Linux, a duplicate has a position of its own. */
int64_t sys_fcntl(uint64_t descriptor, uint64_t command) {
    const struct handle *handle = find_handle(descriptor);
    if (!handle) {
        return -EBADF;
    }
    if (command == F_DUPFD_CLOEXEC) {
        return add_handle(*handle);
    }
    return command == F_GETFD ? 0 : -EINVAL;
}

int64_t sys_close(uint64_t descriptor) {
    struct handle *handle = find_handle(descriptor);
    if (!handle) {
        return -EBADF;
    }
    handle->open = false;
    return 0;
}

int64_t sys_read(uint64_t descriptor, uint64_t buffer, uint64_t size) {
    struct handle *handle = find_handle(descriptor);
    if (!handle || !handle->file) {
        return -EBADF;
    }
    const struct file *file = handle->file;
    size = smaller(size, file->size - smaller(handle->position, file->size));
    if (!program_may(PROT_WRITE, buffer, size)) {
        return -EFAULT;
    }
    disk_read(pointer(buffer), file->offset + handle->position, size);
    handle->position += size;
    return (int64_t)size;
}

int64_t sys_write(uint64_t descriptor, uint64_t buffer, uint64_t size) {
    const struct handle *handle = find_handle(descriptor);
    if (!handle || handle->file) {
        return -EBADF;
    }
    if (!program_may(PROT_READ, buffer, size)) {
        return -EFAULT;
    }
    host_write(handle->stream, pointer(buffer), size);
    return (int64_t)size;
}

int64_t sys_writev(uint64_t descriptor, uint64_t vector, uint64_t count) {
    const struct {
        uint64_t buffer, size;
    } *parts = pointer(vector);
    if (!program_may(PROT_READ, vector, (uint32_t)count * sizeof *parts)) {
        return -EFAULT;
    }
    int64_t total = 0;
    for (uint32_t i = 0; i < (uint32_t)count; i++) {
        const int64_t written = sys_write(descriptor, parts[i].buffer, parts[i].size);
        if (written < 0) {
            return total ? total : written;
        }
        total += written;
    }
    return total;
}

int64_t sys_lseek(uint64_t descriptor, uint64_t offset, uint64_t whence) {
    struct handle *handle = find_handle(descriptor);
    if (!handle) {
        return -EBADF;
    }
    if (!handle->file) {
        return -ESPIPE;
    }
    const uint64_t origins[] = {
        [SEEK_SET] = 0, [SEEK_CUR] = handle->position, [SEEK_END] = handle->file->size};
    if (whence > SEEK_END || (int64_t)(origins[whence] + offset) < 0) {
        return -EINVAL;
    }
    handle->position = origins[whence] + offset;
    return (int64_t)handle->position;
}

static int64_t describe(const struct file *file, uint64_t buffer) {
    struct stat *status = pointer(buffer);
    if (!program_may(PROT_WRITE, buffer, sizeof *status)) {
        return -EFAULT;
    }
    clear_words(status, sizeof *status / 8);
    status->inode = (uint64_t)file;
    status->links = 1;
    status->mode = file ? S_IFREG | 0444 : S_IFIFO | 0200;
    status->size = file ? file->size : 0;
    status->block_size = PAGE;
    return 0;
}

int64_t sys_fstat(uint64_t descriptor, uint64_t buffer) {
    const struct handle *handle = find_handle(descriptor);
    return handle ? describe(handle->file, buffer) : -EBADF;
}

int64_t sys_fstatat(uint64_t descriptor, uint64_t path, uint64_t buffer) {
    if (path_is(path, "")) {
        return sys_fstat(descriptor, buffer);
    }
    const struct file *file = find_file(path);
    return file ? describe(file, buffer) : -ENOENT;
}
