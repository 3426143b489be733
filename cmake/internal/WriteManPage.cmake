# Writes a tool's manual page from its own --help and that of each command, so the two cannot differ.
#
#   cmake -DNAME=raidq -DPROGRAM=<command> -DVERSION=0.1.0 -DOUTPUT=raidq.1 -P WriteManPage.cmake
#
# Text is never made a list here, since it has semicolons and brackets.
cmake_minimum_required(VERSION 3.21)

function(read_help variable)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  # Where the text of an entry runs on, or starts on a line of its own, join the lines.
  string(REGEX REPLACE "\n             +" "  " text "${text}")
  set(${variable} "${text}\n" PARENT_SCOPE)
endfunction()

# The commands that a help text lists.
function(commands_in text variable)
  string(REGEX MATCH "\n(Subcommands|SUBCOMMANDS): *(\n  [^\n]*)+" table "${text}")
  string(REGEX MATCHALL "\n  [a-z][-a-z0-9]*" names "${table}")
  list(TRANSFORM names STRIP)
  set(${variable} "${names}" PARENT_SCOPE)
endfunction()

# One line of help as roff. `heading` is the last line that started a table or a block.
function(roff_of line heading variable)
  string(REPLACE "-" "\\-" dashed "${line}")
  if(line MATCHES "^Usage: ")
    string(REGEX REPLACE "^Usage: " ".PP\n.B " roff "${dashed}")
    string(APPEND roff "\n.PP")
  elseif(line MATCHES "^[A-Za-z ]+: *$")
    set(roff ".PP\n${line}")
  elseif(heading MATCHES "^(options|positionals|subcommands)" AND line MATCHES "^  ")
    string(REGEX REPLACE ", +" ", " dashed "${dashed}")
    string(REGEX MATCH "^ +([^ ]+( [^ ]+)*) *(.*)" entry "${dashed}")
    set(roff ".TP\n.B ${CMAKE_MATCH_1}\n\\&${CMAKE_MATCH_3}")
  elseif(line MATCHES "^  ")
    set(roff ".br\n\\&${dashed}")
  elseif(line MATCHES "^ *$")
    set(roff ".PP")
  else()
    set(roff "\\&${dashed}")
  endif()
  string(STRIP "${roff}" roff)
  set(${variable} "${roff}\n" PARENT_SCOPE)
endfunction()

function(roff_of_help text variable)
  set(page "")
  set(heading "")
  while(text MATCHES "^([^\n]*)\n(.*)$")
    set(line "${CMAKE_MATCH_1}")
    set(text "${CMAKE_MATCH_2}")
    if(line MATCHES "^[^ ]")
      string(TOLOWER "${line}" heading)
    endif()
    roff_of("${line}" "${heading}" roff)
    string(APPEND page "${roff}")
  endwhile()
  set(${variable} "${page}" PARENT_SCOPE)
endfunction()

# The subsections of the commands below the one that the further arguments name.
function(roff_of_commands parent_help variable)
  set(page "")
  commands_in("${parent_help}" commands)
  foreach(command IN LISTS commands)
    read_help(help ${ARGN} ${command})
    roff_of_help("${help}" roff)
    roff_of_commands("${help}" below ${ARGN} ${command})
    string(JOIN " " title ${NAME} ${ARGN} ${command})
    string(APPEND page ".SS ${title}\n${roff}${below}")
  endforeach()
  set(${variable} "${page}" PARENT_SCOPE)
endfunction()

read_help(help)
string(REGEX MATCH "^[^\n]*[^.\n]" summary "${help}")
string(TOUPPER "${NAME}" title)
roff_of_help("${help}" description)
roff_of_commands("${help}" commands)
set(page ".TH ${title} 1 \"\" \"gfgen ${VERSION}\" \"User Commands\"
.nh
.ad l
.SH NAME
${NAME} \\- ${summary}
.SH SYNOPSIS
.B ${NAME}
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
${description}.SH COMMANDS
${commands}")
# A paragraph break beside another break would leave an empty paragraph.
string(REGEX REPLACE "(\\.PP\n)+(\\.(PP|TP|SS|SH))" "\\2" page "${page}")
string(REGEX REPLACE "(\\.PP\n)+$" "" page "${page}")
file(WRITE "${OUTPUT}" "${page}")
