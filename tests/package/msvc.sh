# What Visual Studio would do with the Windows download, as far as clang-cl and lld-link can tell.
# Microsoft's headers are not free, so Wine's stand in for C, and MinGW's for C++.
# Usage: msvc.sh FOLDER
source "$BWKB_SOURCE/tests/support/test.sh"
download=$1 mingw=/usr/i686-w64-mingw32
cl=("$(clang -print-prog-name=clang-cl)" --target=i686-pc-windows-msvc /nologo /W4 /WX /MD)

apt-get download -qq -o APT::Sandbox::User="$(id -un)" libwine-dev
dpkg -x libwine-dev_*.deb wine
wine_headers=$PWD/wine/usr/include/wine/wine
c=("${cl[@]}" /std:c11 -imsvc "$wine_headers/msvcrt" -imsvc "$wine_headers/windows")
cxx_headers=$(i686-w64-mingw32-g++ -print-file-name=include/c++)
cxx=("${cl[@]}" /std:c++14 /permissive- -Xclang -fgnuc-version=12 /D_X86_ -imsvc "$cxx_headers"
    -imsvc "$cxx_headers/i686-w64-mingw32" -imsvc "$mingw/include")

# Wine's headers lack two functions, and define some that the compiler has built in.
printf '%s\n' 'double erfc(double);' 'int _gmtime64_s(void *, const long long *);' \
    '#include <intrin.h>' >mend_wine.h
for name in And ExchangeAdd Increment Decrement Or Xor; do
    echo "#define _Interlocked${name}64 wine_$name" >>mend_wine.h
done
"${c[@]}" /c "/FI$PWD/mend_wine.h" -imsvc "$download/amalgamation" -- "$download/amalgamation/bwkb.c"

# Many bots include windows.h first, with its macros min, max, near and far.
for first in stddef.h windows.h; do
    "${cxx[@]}" /Zs /EHsc "/FI$first" /DBWKB_DLL "/I$download/include" \
        -imsvc "$BWKB_SOURCE/tests/bwapi/standin" -- "$download/examples/bwapi_bot/module.cpp"
done

# A bot's DLL, linked as bwkb.props does it, finds bwkb.dll in its own folder when BWAPI loads it.
"${c[@]}" /c /GS- /DBWKB_DLL "/I$download/include" -- "$BWKB_SOURCE/tests/package/bot.c"
"${cxx[@]}" /c /GS- -- "$download/lib/bwkb_loader.cpp"
i686-w64-mingw32-ar x "$mingw/lib/libmingwex.a" lib32_libmingwex_a-delay{imp,-f}.o
mkdir -p bwapi-data/{AI,read,write}
lld-link /nologo /dll /noentry /safeseh:no /opt:ref /export:main /out:bwapi-data/AI/bot.dll \
    bot.obj bwkb_loader.obj "$download/lib/bwkb.lib" /delayload:bwkb.dll /nodefaultlib \
    /alternatename:__image_base__=___ImageBase lib32_libmingwex_a-*.o "$mingw"/lib/lib{ucrt,kernel32}.a
cp "$download/bin/bwkb.dll" bwapi-data/AI
i686-w64-mingw32-gcc -xc -o StarCraft.exe - <<'END'
#include <windows.h>
int main(void)
{
    HMODULE bot = LoadLibraryA("bwapi-data/AI/bot.dll");
    return bot ? GetProcAddress(bot, "main")() : 1;
}
END
wine StarCraft.exe
expect_equal "$(wine "$download/bin/bwkb.exe" import --db bot.db --json bwapi-data | jq .added)" 1
