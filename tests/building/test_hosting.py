import socket

import pytest

from storytable import StorytableError
from storytable_web import cli
from storytable_web.hosting import read_site, write_site

OLD = {"index.html": b"old", "assets/old.js": b"1", "runtime/same.wasm": b"2"}
NEW = {"index.html": b"new", "code/new.js": b"3", "runtime/same.wasm": b"2"}


def everything_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != ".storytable-files"]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_second_export_replaces_its_own_files_and_no_others(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(NEW, tmp_path)
    assert everything_in(tmp_path) == NEW | {"CNAME": b"mine"}
    assert read_site(tmp_path) == NEW


@pytest.mark.parametrize("name", ["index.html", "code", "index.html/notes.txt"])
def test_export_writes_nothing_if_a_file_is_in_the_way(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(StorytableError, match="Nothing was written"):
        write_site(NEW, tmp_path)
    assert everything_in(tmp_path) == {name: b"mine"}


def test_an_exported_file_that_was_edited_is_never_replaced_or_removed(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "assets/old.js").write_bytes(b"edited")
    write_site(NEW, tmp_path)
    assert (tmp_path / "assets/old.js").read_bytes() == b"edited"
    (tmp_path / "index.html").write_bytes(b"edited")
    with pytest.raises(StorytableError, match=r"index\.html"):
        write_site(OLD, tmp_path)


def test_export_to_a_file_is_refused(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(StorytableError, match="notes"):
        write_site(NEW, tmp_path / "notes")


@pytest.mark.parametrize("command", [[], ["serve"]])
def test_a_busy_port_is_explained(site, monkeypatch, capsys, command):
    monkeypatch.setattr(cli, "SITE", site)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert cli.main([*command, "--port", str(port), "--no-open"]) == 1
    assert f"Port {port} is already in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["eighty", "70000", "-1"])
def test_a_port_must_be_a_port(capsys, port):
    with pytest.raises(SystemExit):
        cli.main(["serve", "--port", port])
    assert "a port is a number from 0 to 65535" in capsys.readouterr().err


def test_a_checkout_has_no_site_of_its_own(tmp_path, capsys):
    assert cli.main(["export", str(tmp_path)]) == 1
    assert "python3 build.py serve" in capsys.readouterr().err
