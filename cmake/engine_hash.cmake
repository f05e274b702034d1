# Writes a C file with a hash of the library's sources. Run with -DROOT=... -DOUTPUT=... -P.
file(GLOB_RECURSE paths ${ROOT}/kb/*.c ${ROOT}/kb/*.h ${ROOT}/schema/statements/derived/*.sql)
set(hash "")
foreach(path IN LISTS paths)
    file(READ ${path} text) # This drops carriage returns, so every checkout gives the same hash.
    string(SHA1 hash "${hash}${text}")
endforeach()
string(SUBSTRING ${hash} 0 16 hash)
file(WRITE ${OUTPUT} "#include \"base/embedded.h\"

uint64_t engine_hash(void)
{
    return UINT64_C(0x${hash});
}
")
