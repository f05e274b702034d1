# Writes a list with one ENTRY(name) for each C file in `folder`, so that adding a subcommand or a
# format takes only its own file.
function(bwkb_write_registry output folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.c)
    set(entries "")
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        string(APPEND entries "ENTRY(${name})\n")
    endforeach()
    file(GENERATE OUTPUT ${output} CONTENT "${entries}")
endfunction()
