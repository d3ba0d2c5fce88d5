#pragma once

#include <Python.h>
#include <stdbool.h>

enum { NAMES, CONSTANTS, NUMBERS, INSTRUCTIONS, LINES, HANDLERS, COLUMN_COUNT };

typedef struct {
    const uint8_t *at[COLUMN_COUNT];
} Columns;

// The code of the module that begins there.
PyObject *read_module(Columns columns);
