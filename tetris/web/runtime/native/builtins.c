// The modules written in C. This takes the place of CPython's generated Modules/config.c.
#include <Python.h>

#define STANDARD(X) \
    X(_abc) X(_bisect) X(_codecs) X(_collections) X(_functools) X(_heapq) X(_imp) X(_io) X(_javascript) X(_json) \
    X(_operator) X(_sre) X(_struct) X(_thread) X(_weakref) X(atexit) X(binascii) X(errno) X(gc) \
    X(itertools) X(math) X(posix) X(time) X(zlib)

#define PYGAME(X) \
    X(base) X(bufferproxy) X(color) X(display) X(draw) X(font) X(rect) X(rwobject) X(surface) \
    X(surflock) X(transform)

#define DECLARE(name) PyObject *PyInit_##name(void);
#define STANDARD_ENTRY(name) {#name, PyInit_##name},
#define PYGAME_ENTRY(name) {"pygame." #name, PyInit_##name},

STANDARD(DECLARE)
PYGAME(DECLARE)
PyObject *PyMarshal_Init(void);
PyObject *_PyWarnings_Init(void);

struct _inittab _PyImport_Inittab[] = {
    STANDARD(STANDARD_ENTRY)
    PYGAME(PYGAME_ENTRY)
    {"marshal", PyMarshal_Init},
    {"_warnings", _PyWarnings_Init},
    {"builtins", NULL},
    {"sys", NULL},
    {NULL, NULL},
};
