/* Makes Python functions of a table of operations.
 *
 * A function takes contiguous arrays, outputs first, and then sizes. It returns an integer. Its
 * caller has checked the shapes, and that an output equals an input or does not overlap it. */
#ifndef GFGEN_PYTHON_BINDING_H
#define GFGEN_PYTHON_BINDING_H

#include "gf.h"
#include "stable_abi.h"

enum { MOST_ARRAYS = 5, MOST_SIZES = 4 };
/* On fewer bytes than this, a call is over before another thread could make use of the GIL. */
enum { BYTES_WORTH_THE_GIL = 1024 };

typedef struct {
    void *array[MOST_ARRAYS];
    size_t bytes[MOST_ARRAYS];
    size_t size[MOST_SIZES];
} arguments;

typedef struct {
    PyMethodDef method;
    size_t (*run)(const arguments *);
    int outputs, inputs, sizes;
} operation;

/* The file that includes this one defines it. NULL past the last. */
static operation *operation_at(size_t index);

static inline size_t elements_in(const arguments *given, int array) {
    return given->bytes[array] / sizeof(gf_t);
}

static inline size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static void release_views(Py_buffer *views, int count) {
    for (int i = 0; i < count; i++) {
        PyBuffer_Release(&views[i]);
    }
}

/* Returns 0, or -1 with an exception set and no view held. */
static int read_arguments(const operation *op, PyObject *const *objects, Py_buffer *views,
                          arguments *given) {
    const int arrays = op->outputs + op->inputs;
    for (int i = 0; i < op->sizes; i++) {
        given->size[i] = PyLong_AsSize_t(objects[arrays + i]);
        if (PyErr_Occurred() != NULL) {
            return -1;
        }
    }
    for (int i = 0; i < arrays; i++) {
        const int flags = i < op->outputs ? PyBUF_WRITABLE : PyBUF_SIMPLE;
        if (PyObject_GetBuffer(objects[i], &views[i], flags) != 0) {
            release_views(views, i);
            return -1;
        }
        given->array[i] = views[i].buf;
        given->bytes[i] = (size_t)views[i].len;
    }
    return 0;
}

static size_t run_without_the_gil(const operation *op, const arguments *given) {
    size_t bytes = 0;
    for (int i = 0; i < op->outputs + op->inputs; i++) {
        bytes += given->bytes[i];
    }
    if (bytes < BYTES_WORTH_THE_GIL) {
        return op->run(given);
    }
    PyThreadState *state = PyEval_SaveThread();
    const size_t result = op->run(given);
    PyEval_RestoreThread(state);
    return result;
}

static PyObject *call(PyObject *index, PyObject *const *objects, ptrdiff_t count) {
    const operation *op = operation_at(PyLong_AsSize_t(index));
    Py_buffer views[MOST_ARRAYS];
    arguments given;
    if (count != op->outputs + op->inputs + op->sizes) {
        PyErr_SetString(PyExc_TypeError, "wrong number of arguments");
        return NULL;
    }
    if (read_arguments(op, objects, views, &given) != 0) {
        return NULL;
    }
    const size_t result = run_without_the_gil(op, &given);
    release_views(views, op->outputs + op->inputs);
    return PyLong_FromSize_t(result);
}

/* A row of the table, for the function `run_<name>`. */
#define OPERATION(name, outputs, inputs, sizes)                                                    \
    {{#name, call, METH_FASTCALL, NULL}, run_##name, outputs, inputs, sizes}

#define DEFINE_OPERATIONS(...)                                                                     \
    static operation *operation_at(size_t index) {                                                 \
        static operation table[] = {__VA_ARGS__};                                                  \
        return index < sizeof table / sizeof *table ? &table[index] : NULL;                        \
    }

#pragma GCC visibility push(default)

/* The library has one back end, and nothing may be called unless this says that it runs. */
int gfgen_runs_here(void) {
    return gf_set_backend(gf_backend_name(0)) == 0;
}

int gfgen_has_function(size_t index) {
    return operation_at(index) != NULL;
}

PyObject *gfgen_function(size_t index) {
    PyObject *self = PyLong_FromSize_t(index);
    if (self == NULL) {
        return NULL;
    }
    PyObject *function = PyCFunction_NewEx(&operation_at(index)->method, self, NULL);
    Py_DecRef(self);
    return function;
}

#pragma GCC visibility pop

#endif
