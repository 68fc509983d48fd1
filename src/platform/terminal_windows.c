#include "platform/terminal.h"

#include "platform/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>

enum { CONSOLE_BUFFER_SIZE = 16384 };

static UINT code_page_before;

static HANDLE handle_of(FILE *stream)
{
    const int descriptor = _fileno(stream);
    return descriptor < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(descriptor);
}

/* isatty() would say yes to NUL as well. */
static bool is_console(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

/* The game is given no console of its own. Started from one, it borrows that for the streams that
 * lead nowhere else. */
static void borrow_console(void)
{
    const struct {
        FILE *stream;
        const char *device;
        const char *mode;
    } streams[] = {{stdin, "CONIN$", "r"}, {stdout, "CONOUT$", "w+"}, {stderr, "CONOUT$", "w+"}};
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    for (size_t index = 0; index < ARRAYSIZE(streams); index++) {
        FILE *stream = streams[index].stream;
        if (GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN) {
            (void)freopen(streams[index].device, streams[index].mode, stream);
        }
    }
}

static void restore_code_page(void)
{
    (void)fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

static void keep_text_whole(FILE *stream)
{
    if (is_console(stream)) {
        /* Unbuffered output reaches a console a byte at a time, which breaks UTF-8 characters. */
        (void)setvbuf(stream, NULL, _IOFBF, CONSOLE_BUFFER_SIZE);
    }
    if (_fileno(stream) >= 0) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

/* main()'s arguments lose what the system's code page lacks. These copies are never freed. */
static char **arguments_in_utf8(void)
{
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **arguments = wide == NULL ? NULL : calloc((size_t)count + 1, sizeof *arguments);
    for (int index = 0; arguments != NULL && index < count; index++) {
        if ((arguments[index] = wide_to_utf8(wide[index])) == NULL) {
            abort(); /* with no memory this early, nothing else would work either */
        }
    }
    LocalFree(wide);
    return arguments;
}

char **terminal_open(int count, char **arguments)
{
    borrow_console();
    if (is_console(stdout) || is_console(stderr)) {
        code_page_before = GetConsoleOutputCP();
        if (atexit(restore_code_page) == 0) {
            SetConsoleOutputCP(CP_UTF8);
        }
    }
    if (!is_console(stdin)) { /* where Ctrl+Z must still end the input */
        keep_text_whole(stdin);
    }
    keep_text_whole(stdout);
    keep_text_whole(stderr);
    char **whole = arguments_in_utf8();
    return (whole != NULL ? whole : arguments) + (count > 0);
}

FILE *terminal_open_file(const char *path)
{
    wchar_t *wide = wide_from_utf8(path);
    FILE *file = wide == NULL ? NULL : _wfopen(wide, L"rb");
    const int error = wide == NULL ? wide_last_errno() : errno;
    free(wide);
    errno = error;
    return file;
}

bool terminal_shows_errors(void)
{
    return is_console(stderr);
}

void terminal_survive_failed_writes(void)
{
    /* Windows has no signal for either. */
}
