// Loads bwkb.dll from the bot's own folder. Windows would look for it beside StarCraft.exe, where a
// tournament lets a bot put nothing. Link with /DELAYLOAD:bwkb.dll and delayimp.lib, as bwkb.props
// does.
#include <windows.h>

#include <delayimp.h>
#include <string.h>
#include <wchar.h>

extern "C" IMAGE_DOS_HEADER __ImageBase;

static FARPROC WINAPI loadFromBotFolder(unsigned event, PDelayLoadInfo info)
{
    static const wchar_t name[] = L"bwkb.dll";
    const DWORD room = 1024;
    wchar_t path[room + ARRAYSIZE(name)];
    if (event != dliNotePreLoadLibrary || strcmp(info->szDll, "bwkb.dll") != 0)
        return nullptr;
    DWORD length = GetModuleFileNameW(reinterpret_cast<HMODULE>(&__ImageBase), path, room);
    while (length > 0 && path[length - 1] != L'\\')
        length--;
    memcpy(path + length, name, sizeof name);
    return reinterpret_cast<FARPROC>(LoadLibraryW(path));
}

// Whether it is const depends on the version of delayimp.h.
extern "C" {
decltype(__pfnDliNotifyHook2) __pfnDliNotifyHook2 = loadFromBotFolder;
}
