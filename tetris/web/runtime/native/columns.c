// Reads what the class Columns in bytecode.py wrote, in the same order.
#include "columns.h"

#include <pycore_code.h>
#include <pycore_opcode_metadata.h>

#define END_OF_TEXT 0xff
enum { TEXT, CODE, TUPLE, MARSHALLED };

typedef struct {
    Columns columns;
    PyObject *file;
} Reader;

PyObject *__real_PyMarshal_ReadObjectFromString(const uint8_t *bytes, Py_ssize_t size);
static PyObject *constant(Reader *reader);

static const uint8_t *take(Reader *reader, int column, size_t size) {
    return (reader->columns.at[column] += size) - size;
}

static int number(Reader *reader, int column) {
    int byte = *take(reader, column, 1);
    return byte < 128 ? byte : byte - 128 + 128 * number(reader, column);
}

static PyObject *text(Reader *reader, int column) {
    size_t size = 0;
    while (reader->columns.at[column][size] != END_OF_TEXT) size++;
    return PyUnicode_DecodeUTF8((const char *)take(reader, column, size + 1), size, "surrogatepass");
}

static PyObject *name(Reader *reader) {
    return text(reader, NAMES);
}

static PyObject *tuple(Reader *reader, int size, PyObject *(*read_item)(Reader *)) {
    PyObject *items = PyTuple_New(size);
    for (int index = 0; items && index < size; index++) {
        PyObject *item = read_item(reader);
        if (item) PyTuple_SET_ITEM(items, index, item);
        else Py_CLEAR(items);
    }
    return items;
}

static PyObject *table(Reader *reader, int column) {
    int size = number(reader, NUMBERS);
    return PyBytes_FromStringAndSize((const char *)take(reader, column, size), size);
}

// Each is followed by room for its caches, which the archive leaves out.
static PyObject *instructions(Reader *reader) {
    int size = 2 * number(reader, NUMBERS);
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, size);
    if (!bytes) return NULL;
    uint8_t *made = memset(PyBytes_AS_STRING(bytes), 0, size);
    for (int at = 0; at < size; at += 2 + 2 * _PyOpcode_Caches[made[at]]) {
        memcpy(made + at, take(reader, INSTRUCTIONS, 2), 2);
    }
    return bytes;
}

static PyObject *code(Reader *reader) {
    enum { ARGUMENTS, POSITIONAL, KEYWORDS, STACK, FLAGS, FIRST_LINE, COUNTS };
    enum { NAME, LOCALS, CELLS, FREE, GLOBALS, BODY, LINE_TABLE, HANDLER_TABLE, VALUES, PARTS };
    int counts[COUNTS];
    PyObject *parts[PARTS];
    for (int index = 0; index < COUNTS; index++) counts[index] = number(reader, NUMBERS);
    parts[NAME] = name(reader);
    for (int index = LOCALS; index <= GLOBALS; index++) parts[index] = tuple(reader, number(reader, NUMBERS), name);
    parts[BODY] = instructions(reader);
    parts[LINE_TABLE] = table(reader, LINES);
    parts[HANDLER_TABLE] = table(reader, HANDLERS);
    parts[VALUES] = PyErr_Occurred() ? NULL : constant(reader);

    PyCodeObject *made = NULL;
    if (parts[VALUES]) {
        made = PyUnstable_Code_NewWithPosOnlyArgs(
            counts[ARGUMENTS], counts[POSITIONAL], counts[KEYWORDS], PyTuple_GET_SIZE(parts[LOCALS]), counts[STACK],
            counts[FLAGS], parts[BODY], parts[VALUES], parts[GLOBALS], parts[LOCALS], parts[FREE], parts[CELLS],
            reader->file, parts[NAME], parts[NAME], counts[FIRST_LINE], parts[LINE_TABLE], parts[HANDLER_TABLE]);
    }
    for (int index = 0; index < PARTS; index++) Py_XDECREF(parts[index]);
    return (PyObject *)made;
}

static PyObject *constant(Reader *reader) {
    int kind = number(reader, CONSTANTS);
    if (kind == TEXT) return text(reader, CONSTANTS);
    if (kind == CODE) return code(reader);
    if (kind == TUPLE) return tuple(reader, number(reader, CONSTANTS), constant);
    return __real_PyMarshal_ReadObjectFromString(take(reader, CONSTANTS, kind - MARSHALLED), kind - MARSHALLED);
}

PyObject *read_module(Columns columns) {
    Reader reader = {columns};
    reader.file = name(&reader);
    PyObject *module = reader.file ? code(&reader) : NULL;
    Py_XDECREF(reader.file);
    return module;
}
