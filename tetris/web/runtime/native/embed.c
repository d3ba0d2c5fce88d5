// Starts the interpreter, and lets the page call the functions of library/_boot.py.
#include <Python.h>
#include <emscripten.h>

#include "javascript.h"

// Deeply nested input must raise RecursionError before the browser's own stack runs out, which nothing survives.
#define C_RECURSION_LIMIT 1000

static PyObject *boot;

// CPython's own version of this runs a Python script to find the library's folder, and there is none.
PyStatus _PyConfig_InitPathConfig(PyConfig *config, int compute_path_config) {
    return PyStatus_Ok();
}

EMSCRIPTEN_KEEPALIVE bool start_interpreter(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);

    PyPreConfig preconfig;
    PyPreConfig_InitIsolatedConfig(&preconfig);
    preconfig.utf8_mode = 1;
    if (PyStatus_Exception(Py_PreInitialize(&preconfig))) return false;

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.optimization_level = 2;
    config.module_search_paths_set = 1;
    PyConfig_SetString(&config, &config.stdlib_dir, L".");  // gives frozen modules a __file__
    PyStatus status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    if (PyStatus_Exception(status)) {
        fprintf(stderr, "%s\n", status.err_msg);
        if (PyThreadState_GetUnchecked() && PyErr_Occurred()) PyErr_Print();
        return false;
    }

    PyThreadState_Get()->c_recursion_remaining = C_RECURSION_LIMIT;
    boot = PyImport_ImportModule("_boot");
    if (!boot) PyErr_Print();
    return boot;
}

// Between calls, all of the interpreter's state lies between these two. The stack comes first.
EMSCRIPTEN_KEEPALIVE uintptr_t memory_start(void) {
    extern char __global_base;
    return (uintptr_t)&__global_base;
}

EMSCRIPTEN_KEEPALIVE void *memory_end(void) {
    return sbrk(0);
}

// Takes over both references; `argument` may be NULL. Sends JavaScript the result, or the traceback and returns false.
EMSCRIPTEN_KEEPALIVE bool call_boot(PyObject *name, PyObject *argument) {
    PyObject *result = PyObject_CallMethodObjArgs(boot, name, argument, NULL);
    bool succeeded = result && send_to_javascript(result);
    if (!succeeded) {
        PyObject *traceback = PyObject_CallMethod(boot, "describe", "N", PyErr_GetRaisedException());
        if (!traceback || !send_to_javascript(traceback)) PyErr_Clear();
        Py_XDECREF(traceback);
    }
    Py_XDECREF(result);
    Py_XDECREF(argument);
    Py_DECREF(name);
    return succeeded;
}
