#pragma once

#include <Python.h>
#include <stdbool.h>

// Puts a value on JavaScript's stack. Returns false, with an exception set, if it is of a type that cannot cross.
bool send_to_javascript(PyObject *value);
