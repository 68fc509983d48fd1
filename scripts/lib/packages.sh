# shellcheck shell=bash
# Installs what packages.txt lists and this machine lacks. Sourced by common.sh.

has_command() {
    command -v "$1" >/dev/null
}

is_installed() {
    case $1 in
    pc:*) has_command pkg-config && pkg-config --exists "${1#pc:}" ;;
    file:*) [[ -e ${1#file:} ]] ;;
    clang:*)
        has_command clang &&
            [[ -n $(find -L "$(clang -print-resource-dir)" -name "libclang_rt.${1#clang:}*" \
                2>/dev/null) ]]
        ;;
    *) has_command "$1" ;;
    esac
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if has_command "$manager"; then
            echo "$manager"
            return
        fi
    done
}

# missing_packages MANAGER GROUP...: a name a line. With no manager, the names are Debian's.
missing_packages() {
    local manager=$1 group probe apt dnf pacman brew package
    shift
    while read -r group probe apt dnf pacman brew; do
        case $manager in
        dnf) package=$dnf ;;
        pacman) package=$pacman ;;
        brew) package=$brew ;;
        *) package=$apt ;;
        esac
        if [[ -n $group && " $* " == *" $group "* && $package != - ]] && ! is_installed "$probe"; then
            echo "$package"
        fi
    done <"${BASH_SOURCE[0]%/*}/packages.txt" | sort -u
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif has_command sudo; then
        say "Only root can install packages, so this runs: sudo $*"
        sudo "$@"
    else
        fail "Only root can install packages, and there is no sudo. As root, run: $*"
    fi
}

install_packages() {
    local manager=$1
    shift
    case $manager in
    apt-get)
        # One dead source in the user's list makes this fail, though it rarely matters.
        as_root apt-get update -qq || say "The package lists could not all be updated."
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

# need GROUP...
need() {
    local manager package packages=()
    manager=$(package_manager)
    for package in $(missing_packages "$manager" "$@"); do
        packages+=("$package")
    done
    if [[ ${#packages[@]} == 0 ]]; then
        return
    fi
    if [[ -z $manager ]]; then
        say "There is no apt, dnf, pacman or Homebrew to install what Debian calls: ${packages[*]}"
        say "Going on without. Meson downloads the libraries that it cannot find."
        return
    fi
    say "Installing: ${packages[*]}"
    install_packages "$manager" "${packages[@]}" </dev/null >&2 ||
        fail "These could not be installed: ${packages[*]}"
}
