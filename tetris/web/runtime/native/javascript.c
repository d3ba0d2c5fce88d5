// The _javascript module, whose `window` gets, sets and calls the page's values. javascript.js is the other half.
// None, booleans, numbers and strings cross as copies; any other JavaScript value is held by a handle.
#include "javascript.h"

#include <emscripten.h>

enum { GET, SET, CALL, DROP };
enum { NULL_HANDLE, FALSE_HANDLE, TRUE_HANDLE, WINDOW_HANDLE };

void js_push_number(double number);
void js_push_string(const char *utf8, size_t size);
void js_push_handle(int handle);
void js_release(int handle);
// Applies an operation to a handle's value and the top `count` values of the stack. NULL means that it raised.
PyObject *js_apply(int operation, int handle, int count);

typedef struct {
    PyObject_HEAD
    int handle;
} Value;

static PyTypeObject ValueType;

bool send_to_javascript(PyObject *value) {
    if (value == Py_None) {
        js_push_handle(NULL_HANDLE);
    } else if (PyBool_Check(value)) {
        js_push_handle(value == Py_True ? TRUE_HANDLE : FALSE_HANDLE);
    } else if (Py_IS_TYPE(value, &ValueType)) {
        js_push_handle(((Value *)value)->handle);
    } else if (PyLong_Check(value) || PyFloat_Check(value)) {
        double number = PyFloat_AsDouble(value);
        if (PyErr_Occurred()) return false;
        js_push_number(number);
    } else if (PyUnicode_Check(value)) {
        PyObject *utf8 = PyUnicode_AsEncodedString(value, "utf-8", "replace");
        if (!utf8) return false;
        js_push_string(PyBytes_AS_STRING(utf8), PyBytes_GET_SIZE(utf8));
        Py_DECREF(utf8);
    } else {
        PyErr_Format(PyExc_TypeError, "cannot pass a %T to JavaScript", value);
        return false;
    }
    return true;
}

static PyObject *apply(int operation, PyObject *self, PyObject *const *arguments, int count) {
    for (int sent = 0; sent < count; sent++) {
        if (!send_to_javascript(arguments[sent])) {
            js_apply(DROP, NULL_HANDLE, sent);
            return NULL;
        }
    }
    return js_apply(operation, ((Value *)self)->handle, count);
}

static PyObject *get_attribute(PyObject *self, PyObject *name) {
    return apply(GET, self, &name, 1);
}

static int set_attribute(PyObject *self, PyObject *name, PyObject *value) {
    PyObject *result = apply(SET, self, (PyObject *[]){name, value ? value : Py_None}, 2);
    Py_XDECREF(result);
    return result ? 0 : -1;
}

static PyObject *call(PyObject *self, PyObject *arguments, PyObject *keywords) {
    if (keywords && PyDict_GET_SIZE(keywords)) return PyErr_Format(PyExc_TypeError, "JavaScript takes no keywords");
    return apply(CALL, self, PySequence_Fast_ITEMS(arguments), PyTuple_GET_SIZE(arguments));
}

static void release(PyObject *self) {
    js_release(((Value *)self)->handle);
    PyObject_Free(self);
}

static PyTypeObject ValueType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "_javascript.Value",
    .tp_basicsize = sizeof(Value),
    .tp_getattro = get_attribute,
    .tp_setattro = set_attribute,
    .tp_call = call,
    .tp_dealloc = release,
};

EMSCRIPTEN_KEEPALIVE PyObject *python_value(int handle) {
    if (handle == NULL_HANDLE) Py_RETURN_NONE;
    if (handle < WINDOW_HANDLE) return PyBool_FromLong(handle == TRUE_HANDLE);
    Value *value = PyObject_New(Value, &ValueType);
    if (value) value->handle = handle;
    return (PyObject *)value;
}

EMSCRIPTEN_KEEPALIVE PyObject *python_number(double number, bool is_whole) {
    return is_whole ? PyLong_FromLongLong((long long)number) : PyFloat_FromDouble(number);
}

// Frees `utf8`.
EMSCRIPTEN_KEEPALIVE PyObject *python_string(char *utf8, size_t size) {
    PyObject *string = PyUnicode_DecodeUTF8(utf8, size, NULL);
    free(utf8);
    return string;
}

EMSCRIPTEN_KEEPALIVE PyObject *python_raise(PyObject *message) {
    if (message) PyErr_SetObject(PyExc_RuntimeError, message);
    Py_XDECREF(message);
    return NULL;
}

PyObject *PyInit__javascript(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_javascript", .m_size = -1};
    if (PyType_Ready(&ValueType) < 0) return NULL;
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_Add(module, "window", python_value(WINDOW_HANDLE)) < 0) Py_CLEAR(module);
    return module;
}
