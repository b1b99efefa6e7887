#!/bin/sh
# Installs Rubric Explorer for this user alone. With --remove, takes it away. Collections are never touched.
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
target=$HOME/.local/lib/rubric-explorer
command=$HOME/.local/bin/rubric-explorer
entry=$data/applications/rubric-explorer.desktop
type=$data/mime/packages/rubric-explorer.xml
drawing=$data/icons/hicolor/scalable/apps/rubric-explorer.svg
picture=$data/icons/hicolor/256x256/apps/rubric-explorer.png

case "$*" in
"")
    for path in "$target" "$command" "$entry" "$type" "$drawing" "$picture"; do
        mkdir -p "$(dirname "$path")"
    done
    # An earlier version stays until the new one is whole.
    rm -rf "$target.new"
    cp -RP "$here" "$target.new"
    rm -rf "$target"
    mv "$target.new" "$target"
    cd "$target"
    ln -sf "$target/rubric-explorer" "$command"
    cp rubric-explorer.xml "$type"
    cp icon.svg "$drawing"
    cp icon.png "$picture"
    # By full path, since a desktop's PATH may lack ~/.local/bin. The escapes are the Desktop Entry Specification's.
    quoted=$(printf '%s' "$target/rubric-explorer" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    { grep -v '^Exec=' rubric-explorer.desktop && printf 'Exec="%s" %%f\n' "$quoted"; } >"$entry"
    echo "Rubric Explorer is in your applications menu. To remove it: \"$target/install.sh\" --remove"
    ;;
--remove)
    rm -rf "$target"
    if [ "$(readlink "$command")" = "$target/rubric-explorer" ]; then rm "$command"; fi
    rm -f "$entry" "$type" "$drawing" "$picture"
    echo "Rubric Explorer is removed. Your collections are where they were."
    ;;
*)
    echo "Usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

# Not every desktop has these two.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
