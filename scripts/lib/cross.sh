# shellcheck shell=bash
# Builds for another platform, `windows` or `arm`. Debian has compilers for both, but not the
# libraries, so those are built here from its source packages, once. Source common.sh first.
: "${root:?}" "${build:?}"

cross=$build-cross

# fetch_source PACKAGE [--tar-only]: unpacks the source of one of apt's packages as $cross/sources/PACKAGE.
# With --tar-only it is the authors' own archive, without Debian's changes.
# apt is given lists of its own, so this needs neither root nor deb-src lines.
fetch_source() {
    local package=$1 apt=$cross/apt
    [[ ! -d $cross/sources/$package ]] || return 0
    has_command apt-get || fail "The source of $package comes from apt, and there is no apt-get."
    local options=(-o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt")
    rm -rf "$apt/download"
    mkdir -p "$apt/lists/partial" "$apt/download" "$cross/sources"
    apt-cache madison "$package" |
        awk '$NF == "Packages" { sub("/", " ", $6); print "deb-src", $5, $6 }' >"$apt/sources.list"
    [[ -s $apt/sources.list ]] || fail "apt does not know $package. As root, run: apt-get update"
    quietly apt-get "${options[@]}" --no-list-cleanup update
    (cd "$apt/download" && quietly apt-get "${options[@]}" source "$@")
    [[ $# == 1 ]] || tar -C "$apt/download" -xf "$apt"/download/*.orig.tar.*
    mv "$apt"/download/*/ "$cross/sources/$package"
}

# cross_setting PLATFORM KEY: a value from the cross file.
cross_setting() {
    sed -n "s/^$2 = '\(.*\)'$/\1/p" "$root/packaging/cross/$1.ini"
}

# build_library PLATFORM PACKAGE [CMAKE-OPTION...]: a static library, in $cross/PLATFORM-libraries.
build_library() {
    local platform=$1 package=$2 prefix=$cross/$1-libraries system=Linux
    local work=$prefix/work/$package
    shift 2
    [[ $(cat "$work/done" 2>/dev/null) != "$*" ]] || return 0
    [[ $platform != windows ]] || system=Windows
    say "Building $package for $platform"
    rm -rf "$work" # CMake would keep an option that is no longer given
    fetch_source "$package"
    quietly env PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" \
        cmake -S "$cross/sources/$package" -B "$work" -G Ninja \
        -DCMAKE_SYSTEM_NAME="$system" -DCMAKE_C_COMPILER="$(cross_setting "$platform" c)" \
        -DCMAKE_RC_COMPILER="$(cross_setting "$platform" windres)" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF "$@"
    quietly ninja -C "$work" install
    echo "$*" >"$work/done"
}

build_cjson() {
    build_library "$1" libcjson-dev -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF \
        -DENABLE_PUBLIC_SYMBOLS=OFF -DENABLE_HIDDEN_SYMBOLS=ON
}

# describe_sdl_library NAME REQUIREMENTS: these make no .pc file when they are static.
describe_sdl_library() {
    local prefix=$cross/windows-libraries version
    version=$(sed -n 's/^set(PACKAGE_VERSION "\([0-9.]*\)")$/\1/p' \
        "$(find "$prefix/work" -name "$1ConfigVersion.cmake")")
    printf '%s\n' "Name: $1" "Description: $1" "Version: $version" "Requires: $2" "Libs: -l$1" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

# With only what the game uses: it draws in software, and its icons are SVG and PNG.
build_windows_libraries() {
    build_cjson windows
    # SDL asks for a C++ compiler, which it never uses here.
    build_library windows libsdl2-dev -DCMAKE_CXX_COMPILER_WORKS=ON -DSDL_{SHARED,TEST}=OFF \
        -DSDL_{JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER,DIRECTX,XINPUT,RENDER_D3D}=OFF \
        -DSDL_{OPENGL,OPENGLES,VULKAN,OFFSCREEN,DISKAUDIO}=OFF
    build_library windows libfreetype-dev -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    build_library windows libsdl2-ttf-dev -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
    build_library windows libsdl2-image-dev -DSDL2IMAGE_{SAMPLES,VENDORED,PNG_SAVE}=OFF \
        -DSDL2IMAGE_{AVIF,BMP,GIF,JPG,JXL,LBM,PCX,PNM,QOI,TGA,TIF,WEBP,XCF,XPM,XV}=OFF
    build_library windows libevent-dev -DEVENT__LIBRARY_TYPE=STATIC \
        -DEVENT__DISABLE_{OPENSSL,BENCHMARK,TESTS,REGRESS,SAMPLES,THREAD_SUPPORT}=ON
    fetch_source libqrencode-dev --tar-only
    build_library windows libqrencode-dev -DWITH_TOOLS=OFF -DWITHOUT_PNG=ON
    describe_sdl_library SDL2_ttf "sdl2 freetype2"
    describe_sdl_library SDL2_image sdl2
}

build_arm_libraries() {
    build_cjson arm
    build_library arm check -DBUILD_TESTING=OFF
    ln -sf libcheck.a "$cross/arm-libraries/lib/libcheck_pic.a" # the name in Debian's check.pc
}

# configure_for PLATFORM [OPTION...]: sets up $build. This machine's own libraries are out of sight.
configure_for() {
    local platform=$1
    shift
    mkdir -p "$cross"
    [[ -f $cross/$platform.ini ]] ||
        printf "[properties]\npkg_config_libdir = '%s'\n" "$cross/$platform-libraries/lib/pkgconfig" \
            >"$cross/$platform.ini"
    configure --cross-file "$root/packaging/cross/$platform.ini" \
        --cross-file "$cross/$platform.ini" --wrap-mode nofallback "$@"
}

# compare_arm_with ENGINE NODES: the ARM engine in $build must use NEON, and play as ENGINE does.
compare_arm_with() {
    QEMU_LD_PREFIX=/usr/aarch64-linux-gnu python3 "$root/tests/platforms/same_moves.py" \
        "$2" neon "$1" qemu-aarch64 "$build/ninefold-engine"
}
