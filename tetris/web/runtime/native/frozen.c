// The modules written in Python. This takes the place of CPython's Python/frozen.c: each module of an archive becomes
// a frozen module where it lies in memory, so an import searches no path and opens no file.
#include <Python.h>
#include <emscripten.h>
#include <pycore_import.h>

#include "columns.h"

static const struct _frozen no_modules[1];
static const struct _module_alias no_aliases[1];
const struct _frozen *_PyImport_FrozenBootstrap = no_modules;
const struct _frozen *_PyImport_FrozenStdlib = no_modules;
const struct _frozen *_PyImport_FrozenTest = no_modules;
const struct _frozen *PyImport_FrozenModules = NULL;
const struct _module_alias *_PyImport_FrozenAliases = no_aliases;

// Stands where CPython expects marshalled code, which it refuses if the first byte is zero.
typedef struct {
    bool is_present;
    Columns columns;
} Module;

// The linker's --wrap sends the import of a frozen module here.
PyObject *__wrap_PyMarshal_ReadObjectFromString(const Module *module, Py_ssize_t size) {
    return read_module(module->columns);
}

static void add_module(Columns columns) {
    static struct _frozen *modules;
    static size_t count;

    const char *name = (const char *)columns.at[NAMES];
    columns.at[NAMES] += strlen(name) + 1;
    bool is_package = *columns.at[NUMBERS]++;
    Module *module = malloc(sizeof *module);
    *module = (Module){true, columns};

    modules = realloc(modules, (count + 2) * sizeof *modules);
    modules[count++] = (struct _frozen){name, (const uint8_t *)module, sizeof *module, is_package};
    modules[count] = no_modules[0];
    _PyImport_FrozenBootstrap = modules;
}

typedef struct {
    uint32_t count;
    uint32_t sizes[][COLUMN_COUNT];
} Archive;

// Keeps `archive`, whose form bytecode.py tells, for good. Returns false unless it is whole.
EMSCRIPTEN_KEEPALIVE bool add_modules(const Archive *archive, size_t size) {
    if (size < sizeof *archive || archive->count > (size - sizeof *archive) / sizeof *archive->sizes) return false;
    Columns columns;
    const uint8_t *end = (const uint8_t *)archive->sizes[archive->count];
    for (int column = 0; column < COLUMN_COUNT; column++) {
        columns.at[column] = end;
        for (uint32_t index = 0; index < archive->count; index++) end += archive->sizes[index][column];
    }
    if (end != (const uint8_t *)archive + size) return false;
    for (uint32_t index = 0; index < archive->count; index++) {
        add_module(columns);
        for (int column = 0; column < COLUMN_COUNT; column++) columns.at[column] += archive->sizes[index][column];
    }
    return true;
}
