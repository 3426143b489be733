/* Runs the command-line tool that the target is linked with, in this process. */
#ifndef FUZZ_TOOL_H
#define FUZZ_TOOL_H

#include "files.h"

/* Splits the command at its spaces, runs it and returns its exit status. Requires that a status
 * above 1 comes with a message, and that nothing printed could steer a terminal. */
int run_tool(const char *command);

/* The same for a command whose standard output is data. */
int run_tool_for_data(const char *command);

/* The last command's standard output. */
const buffer *tool_output(void);

/* The commands of this input and their messages, for the report of a failure. */
void clear_transcript(void);
void print_transcript(int descriptor);

#endif
