// There is no ast module, so compile() never meets a syntax tree. Yet checking for one would create a hundred classes
// at the first string annotation in a NamedTuple. The linker's --wrap sends CPython's calls here.
#include <Python.h>

int __wrap_PyAST_Check(PyObject *object) {
    return 0;
}

static void *refuse(void) {
    return PyErr_Format(PyExc_NotImplementedError, "this runtime has no syntax trees");
}

void *__wrap_PyAST_obj2mod(PyObject *tree, void *arena, int mode) {
    return refuse();
}

PyObject *__wrap_PyAST_mod2obj(void *tree) {
    return refuse();
}
