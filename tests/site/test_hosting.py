"""`mossmori site` and `mossmori serve`."""

import re
import socket
import subprocess
import sys
import zipfile
from urllib.request import ProxyHandler, build_opener

import pytest
from hatchling.builders.wheel import WheelBuilder

from cascadia.cli import hosting
from cascadia.cli.main import main
from cascadia.cli.site_folder import INVENTORY, read_site, write_site
from tools.site.paths import ROOT


@pytest.fixture
def small_site(tmp_path, monkeypatch):
    files = {"index.html": b"page", "assets/new.js": b"new"}
    write_site(files, tmp_path / "built")
    monkeypatch.setattr(hosting, "_PLACES", [tmp_path / "built"])
    return files


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != INVENTORY)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_site_replaces_its_own_files_and_keeps_all_others(small_site, out):
    write_site({"index.html": b"old", "assets/old.js": b"old", "assets/edited.js": b"old"}, out)
    theirs = {"CNAME": b"mine", "assets/mine.js": b"mine", "assets/edited.js": b"mine now"}
    for name, data in theirs.items():
        (out / name).write_bytes(data)
    assert main(["site", str(out)]) == 0
    assert contents(out) == small_site | theirs


@pytest.mark.usefixtures("small_site")
@pytest.mark.parametrize("name", ["index.html", "assets", INVENTORY])
def test_site_changes_nothing_if_a_file_is_in_the_way(out, capsys, name):
    (out / name).write_bytes(b"mine")
    assert main(["site", str(out)]) == 2
    assert f"{name} is in the way" in capsys.readouterr().err
    assert [(path.name, path.read_bytes()) for path in out.iterdir()] == [(name, b"mine")]


def test_an_inventory_cannot_reach_outside_its_folder(out, tmp_path):
    write_site({"../outside.txt": b"mine"}, out)
    write_site({"index.html": b"page"}, out)
    assert (tmp_path / "outside.txt").read_bytes() == b"mine"


@pytest.mark.usefixtures("small_site")
def test_serve_names_a_port_that_is_taken(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "try another --port" in capsys.readouterr().err


def test_a_checkout_without_a_site_says_how_to_build_it(monkeypatch, out, capsys):
    monkeypatch.setattr(hosting, "_PLACES", [out])
    assert main(["serve"]) == 2
    assert "python3 build.py" in capsys.readouterr().err


def test_the_wheel_serves_the_whole_site_away_from_the_checkout(site, tmp_path, out):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(out)
    files = read_site(site)
    assert read_site(out / "cascadia" / "cli" / "static").keys() == files.keys()
    command = [sys.executable, "-m", "cascadia.cli", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=out, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            fetch = build_opener(ProxyHandler({})).open
            assert [url for url, data in files.items() if fetch(address + url).read() != data] == []
        finally:
            server.terminate()
