#!/usr/bin/env bash
# The programs import only libraries that Windows never takes from a program's own folder: its known
# DLLs, and the common controls that the manifest names. Any other goes through system_function,
# but for Winsock, a known DLL that is loaded late.
set -uo pipefail

known=' advapi32 comctl32 comdlg32 gdi32 imm32 kernel32 msvcrt ole32 shell32 user32 '
passed=0 failed=0
for program in "$@"; do
    while read -r library; do
        if [[ $known == *" $library "* ]]; then
            passed=$((passed + 1))
        else
            failed=$((failed + 1))
            echo "FAILED $program imports $library.dll"
        fi
    done < <(x86_64-w64-mingw32-objdump -p "$program" | sed -nE 's/.*DLL Name: (.*)\.dll/\L\1/Ip')
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
