"""A WebKitGTK window that obeys `webkit.py`. It runs in the system's Python, which has GTK.

Each line of input is a command and its arguments, in JSON. Each gets one line in answer.
"""

import json
import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0", "WebKit2": "4.1"})

from gi.repository import Gdk, GLib, Gtk, WebKit2  # noqa: E402

view = WebKit2.WebView.new_with_context(WebKit2.WebContext.new_ephemeral())
view.get_settings().set_hardware_acceleration_policy(WebKit2.HardwareAccelerationPolicy.NEVER)
window = Gtk.Window(child=view, default_width=1280, default_height=800)


def answer(value=None, error=None):
    print(json.dumps([value, error]), flush=True)


def add_init_script(script):
    frames, moment = WebKit2.UserContentInjectedFrames.ALL_FRAMES, WebKit2.UserScriptInjectionTime
    view.get_user_content_manager().add_script(WebKit2.UserScript(script, frames, moment.START))
    answer()


def evaluate(expression):
    def evaluated(_, result):
        try:
            answer(json.loads(view.call_async_javascript_function_finish(result).to_string()))
        except GLib.Error as error:
            answer(error=error.message)

    body = f"return JSON.stringify((await ({expression})) ?? null)"
    view.call_async_javascript_function(body, -1, None, None, None, None, evaluated)


def send(kinds, device, **fields):
    for kind in kinds:
        event = Gdk.Event.new(kind)
        event.set_device(device)
        member = event.key if "keyval" in fields else event.button
        for name, value in {"window": view.get_window(), **fields}.items():
            setattr(member, name, value)
        view.event(event)
    answer()


def press(key):
    kinds = Gdk.EventType.KEY_PRESS, Gdk.EventType.KEY_RELEASE
    named = Gdk.keyval_from_name(key.removeprefix("Arrow"))
    send(kinds, seat.get_keyboard(), keyval=ord(key) if len(key) == 1 else named)


def click(x, y):
    kinds = Gdk.EventType.BUTTON_PRESS, Gdk.EventType.BUTTON_RELEASE
    send(kinds, seat.get_pointer(), x=x, y=y, button=1)


def print_to(path, paper):
    settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set("output-uri", Path(path).as_uri())
    setup.set_paper_size(Gtk.PaperSize.new(paper))
    printing = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
    printing.connect("finished", lambda _: answer())
    printing.print_()


def obey(*_):
    if not (line := sys.stdin.readline()):
        return Gtk.main_quit()
    command, *arguments = json.loads(line)
    COMMANDS[command](*arguments)
    return True


COMMANDS = {
    "goto": view.load_uri,
    "reload": view.reload,
    **{each.__name__: each for each in [add_init_script, evaluate, press, click, print_to]},
}
seat = Gdk.Display.get_default().get_default_seat()
view.connect("load-changed", lambda _, stage: stage == WebKit2.LoadEvent.FINISHED and answer())
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, obey)
window.show_all()
view.grab_focus()
Gtk.main()
