// The modules written in Python. This takes the place of CPython's Python/frozen.c: each module of an archive becomes
// a frozen module where it lies in memory, so an import searches no path and opens no file.
#include <Python.h>
#include <emscripten.h>
#include <pycore_import.h>

static const struct _frozen no_modules[1];
static const struct _module_alias no_aliases[1];
const struct _frozen *_PyImport_FrozenBootstrap = no_modules;
const struct _frozen *_PyImport_FrozenStdlib = no_modules;
const struct _frozen *_PyImport_FrozenTest = no_modules;
const struct _frozen *PyImport_FrozenModules = NULL;
const struct _module_alias *_PyImport_FrozenAliases = no_aliases;

static void add_module(struct _frozen module) {
    static struct _frozen *modules;
    static size_t count;

    modules = realloc(modules, (count + 2) * sizeof *modules);
    modules[count++] = module;
    modules[count] = no_modules[0];
    _PyImport_FrozenBootstrap = modules;
}

// Keeps `archive`, whose form bytecode.py tells, for good. Returns false unless it is whole.
EMSCRIPTEN_KEEPALIVE bool add_modules(const char *archive, size_t size) {
    for (const char *at = archive, *end = archive + size; at < end;) {
        if (!*at) return at + 1 == end;
        const char *name = at;
        struct __attribute__((packed)) { bool is_package; uint32_t size; } head;
        at += strnlen(name, end - name) + 1 + sizeof head;
        if (at > end) break;
        memcpy(&head, at - sizeof head, sizeof head);
        if (head.size > end - at) break;
        add_module((struct _frozen){name, (const uint8_t *)at, head.size, head.is_package});
        at += head.size;
    }
    return false;
}
