"""`undertow demo`, as a process."""

import subprocess
import sys
from urllib.request import ProxyHandler, build_opener


def test_the_demo_serves_its_page_on_this_machine_without_a_token(tmp_path):
    command = [sys.executable, "-c", "from bot.cli import main; main()", "demo", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = demo.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with build_opener(ProxyHandler({})).open(address, timeout=30) as page:
                assert b"Viewing as" in page.read()
        finally:
            demo.terminate()
    assert not list(tmp_path.iterdir())
