"""Prints pages to PDF in WebKitGTK, which WebDriver cannot. It runs on the system's Python, for its GTK.

Standard input is a list of jobs in JSON: address, script to run first, paper, margin in mm, file to write.
"""

import json
import sys


def main(jobs):
    import gi

    gi.require_version("Gtk", "3.0")
    gi.require_version("WebKit2", "4.1")
    from gi.repository import GLib, Gtk, WebKit2

    loop = GLib.MainLoop()
    window, view = Gtk.Window(), WebKit2.WebView(web_context=WebKit2.WebContext.new_ephemeral())
    window.set_default_size(1180, 820)
    window.add(view)
    window.show_all()
    view.connect("load-changed", lambda _, event: event == WebKit2.LoadEvent.FINISHED and loop.quit())
    answers = []

    def answered(_, answer):
        answers.append(answer)
        loop.quit()

    for address, script, paper, margin, path in jobs:
        for each in ("about:blank", address):
            view.load_uri(each)
            loop.run()
        view.call_async_javascript_function(script, -1, None, None, None, None, answered)
        loop.run()
        view.call_async_javascript_function_finish(answers.pop())
        if not path:
            continue
        settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
        settings.set_printer("Print to File")
        settings.set("output-file-format", "pdf")
        settings.set("output-uri", GLib.filename_to_uri(path))
        setup.set_paper_size(Gtk.PaperSize.new(paper))
        for side in ("top", "right", "bottom", "left"):
            getattr(setup, f"set_{side}_margin")(margin, Gtk.Unit.MM)
        printing = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
        printing.connect("finished", lambda _: loop.quit())
        printing.print_()
        loop.run()


if __name__ == "__main__":
    main(json.load(sys.stdin))
