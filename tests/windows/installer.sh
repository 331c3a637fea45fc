# shellcheck shell=bash disable=SC2154
# Part of ./run: installs, uses, upgrades and removes Callsheet as its user would.
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:.*=//p' "$build/CMakeCache.txt")
setup=$build/Callsheet-$version-setup.exe
installed="$WINEPREFIX/drive_c/Mis programas/Año 城"
data='C:\Mis datos\Año 城'
request="Spawn a PointLight at position X=0, Y=0, Z=300"
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Callsheet'
profile=$WINEPREFIX/drive_c/users/$(id -un)
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Callsheet.lnk"

install_silently() {
    # The folder comes last and unquoted, spaces and all, so its words are passed apart.
    wine "$setup" /S '/D=C:\Mis' 'programas\Año' 城
}

cli() {
    wine "$installed/callsheet-cli.exe" "$@" --data-dir "$data" </dev/null | cat
}

# has_answered NUMBER: whether that conversation of the demo holds the finished job.
has_answered() {
    [[ $(cli export "$1" --demo 2>/dev/null) == *add_to_scene_from_class*succeeded*"X=0, Y=0, Z=300"* ]]
}

check_installation() {
    local file
    (($(stat -c %s "$setup") < 40000000)) || fail "the installer is larger than 40 MB"
    install_silently || fail "the installer ended with status $?"
    for file in callsheet{,-cli}.exe LICENSE.txt NOTICES.md licences/{qt,qtkeychain-qt6,cmark-gfm,re2,gcc-runtime}.txt; do
        [[ -s $installed/$file ]] || fail "the installation lacks $file"
    done
    grep -q "GNU LESSER GENERAL PUBLIC LICENSE" "$installed/licences/qt.txt" || fail "the LGPL is missing"
    [[ -f $shortcut ]] || fail "the Start menu has no entry"
    [[ $(wine reg query "$uninstall_key" /v DisplayVersion) == *"$version"* ]] || fail "Settings would not list it"
    for file in "$setup" "$installed"/callsheet{,-cli}.exe; do
        [[ $(strings -e l "$file") == *ProductVersion?"$version"* ]] || fail "$file has no version"
        grep -q 'level="asInvoker"' "$file" || fail "$file would ask for an administrator"
    done
}

check_command_line() {
    [[ $(cli ask --demo "$request") == *"X=0, Y=0, Z=300"* ]] || fail "the command line did not place the light"
    has_answered 1 || fail "the command line kept no history"
    [[ $(wine "$installed/callsheet.exe" --version | cat) == "callsheet $version" ]] || fail "--version shows nothing"
}

check_self_test_and_serve() {
    local answers
    cli selftest --demo --allow all --probe --record selftest.jsonl >selftest.txt 2>&1 || true
    grep -q "tools work in this editor" selftest.txt || fail "the self-test said: $(cat selftest.txt)"
    grep -q CallsheetSelfTest_ selftest.jsonl || fail "the self-test's recording is empty"
    : >served.txt
    # shellcheck disable=SC2094
    answers=$({
        echo '{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-11-25"}}'
        echo '{"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "query_actors", "arguments": {}}}'
        wait_for "serve's answer" grep -q '"id":2' served.txt >&2
    } | wine "$installed/callsheet-cli.exe" serve --demo --data-dir 'C:\serve' | tee served.txt)
    [[ $answers == *Lantern* ]] || fail "serve answered: $answers"
}

check_stdio_server() {
    local answer
    mkdir "$WINEPREFIX/drive_c/srv"
    printf '@python3 "Z:%s" 2025-11-25 %%*\r\n' "$here/../support/stdio_stand_in.py" >"$WINEPREFIX/drive_c/srv/npx.cmd"
    cat >mcp.json <<<'{"mcpServers": {"own": {"command": "C:\\srv\\npx", "args": ["https://x.test/?a=1&b=2"]}}}'
    answer=$(cli call describe_process --mcp-config mcp.json)
    [[ $answer == *'"https://x.test/?a=1&b=2"'* ]] || fail "the server behind npx.cmd answered: $answer"
}

# check_window NAME CONVERSATION: does the main job in the window, and leaves NAME.png.
check_window() {
    local window process
    wine "$installed/callsheet.exe" --demo --data-dir "$data" &
    process=$!
    wait_for "the window" xdotool search --onlyvisible --name Callsheet >/dev/null
    window=$(xdotool search --onlyvisible --name Callsheet | tail -1)
    xdotool windowfocus --sync "$window" key ctrl+n
    xdotool type "$request"
    wait_for "the window's answer" submitted "$2"
    mkdir -p "$build/screenshots"
    # Wine may have made the window anew, and the rest of the screen is black.
    import -window root -trim +repage "$build/screenshots/$1.png"

    ! install_silently || fail "the installer replaced a running program"
    xdotool key ctrl+q
    wait_for "the window to close" has_ended "$process"
    wait "$process" || fail "the window ended with status $?"
}

has_ended() {
    ! kill -0 "$1" 2>/dev/null
}

# Enter does nothing until the editor is connected, nor once the message has gone.
submitted() {
    xdotool key Return
    has_answered "$1"
}

# measure NAME EXPRESSION: a figure of a screenshot, in ImageMagick's terms.
measure() {
    identify -format "%[fx:round($2)]" "$build/screenshots/$1.png"
}

check_looks() {
    check_window light 2
    wine reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize' \
        /v AppsUseLightTheme /t REG_DWORD /d 0 /f >/dev/null
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
    restart_wine
    check_window dark-150 3
    (($(measure light 'mean*100') > 70 && $(measure dark-150 'mean*100') < 30)) || fail "the theme is not followed"
    (($(measure dark-150 w) * 10 > $(measure light w) * 14)) || fail "the window did not grow at 150%"
}

check_upgrade() {
    echo mine >"$installed/notes.txt"
    echo damaged >"$installed/Qt6Sql.dll"
    install_silently || fail "installing again ended with status $?"
    has_answered 1 || fail "installing again lost the history, or left a file as it was"
    [[ -f $installed/notes.txt && -f $shortcut ]] || fail "installing again lost a file"
}

only_the_users_file_is_left() {
    [[ $(ls "$installed") == notes.txt ]] && ! wine reg query "$uninstall_key" &>/dev/null
}

check_uninstaller() {
    mkdir -p "$profile/AppData/Local/Callsheet"
    echo mine >"$profile/AppData/Local/Callsheet/settings.ini"
    wine "$installed/uninstall-callsheet.exe" /S
    wait_for "the uninstaller" only_the_users_file_is_left
    [[ ! -e $shortcut ]] || fail "the Start menu's entry is left"
    [[ -f $profile/AppData/Local/Callsheet/settings.ini ]] || fail "the uninstaller removed the user's data"
}

check_zip() {
    unzip -q "$build/Callsheet-$version-portable.zip" -d portable
    installed=$work/portable/Callsheet-$version has_answered 1 || fail "the portable copy cannot read the history"
}

for check in installation command_line self_test_and_serve stdio_server looks upgrade uninstaller zip; do
    "check_$check"
    echo "Passed: ${check//_/ }"
done
echo "The window's screenshots are in $build/screenshots."
