// Takes the place of CPython's Python/emscripten_trampoline.c. Some C functions take fewer arguments than Python gives
// them, which traps in WebAssembly. CPython sends every call through JavaScript; this asks once how many each takes.
#include <Python.h>
#include <emscripten.h>
#include <pycore_runtime.h>

EM_JS_DEPS(trampoline, "$wasmTable");
EM_JS(int, count_functions, (void), { return wasmTable.length; });
EM_JS(int, count_parameters, (PyCFunctionWithKeywords target), { return wasmTable.get(target).length; });

static int8_t *parameter_counts;  // by function pointer, which is an index into the table; -1 until it is known

void _Py_EmscriptenTrampoline_Init(_PyRuntimeState *runtime) {
    int functions = count_functions();
    parameter_counts = memset(realloc(parameter_counts, functions), -1, functions);
}

PyObject *_PyEM_TrampolineCall_JavaScript(PyCFunctionWithKeywords target, PyObject *a, PyObject *b, PyObject *c) {
    int8_t *count = &parameter_counts[(uintptr_t)target];
    if (*count < 0) *count = count_parameters(target);
    switch (*count) {
        case 0: return ((PyObject *(*)(void))target)();
        case 1: return ((PyObject *(*)(PyObject *))target)(a);
        case 2: return ((PyObject *(*)(PyObject *, PyObject *))target)(a, b);
        default: return target(a, b, c);
    }
}

PyObject *_PyEM_TrampolineCall_Reflection(PyCFunctionWithKeywords target, PyObject *a, PyObject *b, PyObject *c)
    __attribute__((alias("_PyEM_TrampolineCall_JavaScript")));
