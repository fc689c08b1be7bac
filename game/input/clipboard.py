"""A desktop's clipboard."""

from game.errors import UserError


def pasted_text() -> str:
    import pyperclip

    try:
        return str(pyperclip.paste())
    except pyperclip.PyperclipException:
        raise UserError(
            "The clipboard cannot be read. On Linux, install xclip, xsel or wl-clipboard"
        ) from None
