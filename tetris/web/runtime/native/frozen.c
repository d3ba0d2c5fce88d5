// The modules written in Python. This takes the place of CPython's Python/frozen.c: each file of a stored zip becomes
// a frozen module where it lies in memory, so an import searches no path and opens no file.
#include <Python.h>
#include <emscripten.h>
#include <pycore_import.h>

#define PYC_HEADER_SIZE 16
#define ZIP_ENTRY 0x04034b50
#define ZIP_DIRECTORY 0x02014b50

typedef struct __attribute__((packed)) {
    uint32_t signature;
    uint16_t version, flags, method, time, date;
    uint32_t crc, stored_size, size;
    uint16_t name_size, extra_size;
} ZipEntry;

static const struct _frozen no_modules[1];
static const struct _module_alias no_aliases[1];
const struct _frozen *_PyImport_FrozenBootstrap = no_modules;
const struct _frozen *_PyImport_FrozenStdlib = no_modules;
const struct _frozen *_PyImport_FrozenTest = no_modules;
const struct _frozen *PyImport_FrozenModules = NULL;
const struct _module_alias *_PyImport_FrozenAliases = no_aliases;

static bool remove_suffix(char *text, const char *suffix) {
    size_t length = strlen(text), cut = strlen(suffix);
    if (length < cut || strcmp(text + length - cut, suffix)) return false;
    text[length - cut] = '\0';
    return true;
}

static void add_module(char *path, const uint8_t *pyc, int size) {
    static struct _frozen *modules;
    static size_t count;

    bool is_package = remove_suffix(path, "/__init__.pyc");
    remove_suffix(path, ".pyc");
    for (char *slash = path; (slash = strchr(slash, '/'));) *slash = '.';
    const char *name = strcmp(path, "importlib._bootstrap") ? path : "_frozen_importlib";

    modules = realloc(modules, (count + 2) * sizeof *modules);
    modules[count++] = (struct _frozen){name, pyc + PYC_HEADER_SIZE, size - PYC_HEADER_SIZE, is_package};
    modules[count] = no_modules[0];
    _PyImport_FrozenBootstrap = modules;
}

// Keeps `zip` for good. Returns false unless it is a whole zip of stored files.
EMSCRIPTEN_KEEPALIVE bool add_modules(const uint8_t *zip, size_t size) {
    for (uint64_t at = 0; at + sizeof(ZipEntry) <= size;) {
        const ZipEntry *entry = (const ZipEntry *)(zip + at);
        if (entry->signature != ZIP_ENTRY) return entry->signature == ZIP_DIRECTORY;
        uint64_t content = at + sizeof *entry + entry->name_size + entry->extra_size;
        at = content + entry->size;
        if (entry->method || entry->size < PYC_HEADER_SIZE || at > size) break;
        add_module(strndup((const char *)(entry + 1), entry->name_size), zip + content, entry->size);
    }
    return false;
}
