# Compiles the shipped facts, rules and schema into C. Run with -DROOT=... -DOUTPUT=... -P.
# Bytes are written as numbers, since MSVC limits the length of a string.
cmake_minimum_required(VERSION 3.20)
include(${ROOT}/cmake/sql_names.cmake)

file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/rules/*.yaml ${ROOT}/schema/*.sql)
list(FILTER paths EXCLUDE REGEX "^schema/statements/parts/")
list(SORT paths)
string(REPEAT "0x..," 32 row)
set(code "#include <string.h>\n\n#include \"base/embedded.h\"\n\n")
set(table "")
foreach(path IN LISTS paths)
    string(MAKE_C_IDENTIFIER "embedded_${path}" name)
    file(READ ${ROOT}/${path} bytes HEX)
    if(path MATCHES "\\.sql$")
        file(READ ${ROOT}/${path} text)
        expand_sql_names(text ${path})
        string(HEX "${text}" bytes)
    endif()
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(REGEX REPLACE "(${row})" "\\1\n" bytes "${bytes}")
    string(APPEND code "static const unsigned char ${name}[] = {\n${bytes}0};\n")
    string(APPEND table "    {\"${path}\", (const char *)${name}, sizeof ${name} - 1},\n")
endforeach()
file(WRITE ${OUTPUT} "${code}
static const struct embedded_file embedded_files[] = {
${table}    {NULL, NULL, 0}};

const struct embedded_file *embedded_next(const char *prefix, const struct embedded_file *previous)
{
    const struct embedded_file *file = previous ? previous + 1 : embedded_files;
    while (file->path && strncmp(file->path, prefix, strlen(prefix)) != 0)
        file++;
    return file->path ? file : NULL;
}
")
