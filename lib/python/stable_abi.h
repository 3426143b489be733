/* The few parts of CPython's stable ABI that the bindings use. Declaring them here spares users
 * Python's development headers, and lets one compiled field serve every version of Python. */
#ifndef GFGEN_PYTHON_STABLE_ABI_H
#define GFGEN_PYTHON_STABLE_ABI_H

#include <stddef.h>

typedef struct PyObject PyObject;
typedef struct PyThreadState PyThreadState;

typedef struct {
    void *buf;
    PyObject *obj;
    ptrdiff_t len, itemsize;
    int readonly, ndim;
    char *format;
    ptrdiff_t *shape, *strides, *suboffsets;
    void *internal;
} Py_buffer;

typedef struct {
    const char *ml_name;
    PyObject *(*ml_meth)(PyObject *self, PyObject *const *arguments, ptrdiff_t count);
    int ml_flags;
    const char *ml_doc;
} PyMethodDef;

/* Either request fails unless the memory is contiguous. */
#define PyBUF_SIMPLE 0
#define PyBUF_WRITABLE 1
#define METH_FASTCALL 0x80

#pragma GCC visibility push(default)
extern PyObject *PyExc_TypeError;
void PyErr_SetString(PyObject *type, const char *message);
PyObject *PyErr_Occurred(void);
int PyObject_GetBuffer(PyObject *object, Py_buffer *view, int flags);
void PyBuffer_Release(Py_buffer *view);
PyObject *PyLong_FromSize_t(size_t value);
size_t PyLong_AsSize_t(PyObject *object);
PyObject *PyCFunction_NewEx(PyMethodDef *method, PyObject *self, PyObject *module);
PyThreadState *PyEval_SaveThread(void);
void PyEval_RestoreThread(PyThreadState *state);
void Py_DecRef(PyObject *object);
#pragma GCC visibility pop

#endif
