"""Times the report of 300 and 3,000 games. docs/report.md gives the command."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from report.samples import repeated

PHONE_SLOWDOWN = 4
FRAME = "const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));"
SCROLL = """
const frames = [];
scrollTo(0, document.body.scrollHeight / 2);
await frame();
for (let step = 0; step < 120; step++) {
  const start = performance.now();
  scrollBy(0, 60);
  await frame();
  frames.push(performance.now() - start);
}
return frames.sort((a, b) => a - b).filter((_, at) => at == 60 || at == 119).map(Math.round);
"""
UNFOLD = """
const card = [...document.querySelectorAll(".card")].at(-1);
card.scrollIntoView();
await frame();
const start = performance.now();
card.open = true;
while (!card.querySelector(".body")) await frame();
await frame();
return Math.round(performance.now() - start);
"""


def time_command(dump, output):
    start = os.times()
    command = [Path(sys.executable).with_name("scoreband"), "report", dump, "-o", output]
    subprocess.run(command, check=True, capture_output=True)
    seconds = sum(os.times()[2:4]) - sum(start[2:4])
    print(f"  {output.suffix}: {seconds:.1f} s of CPU, {megabytes(output)}")


def time_phone(browser, report):
    page = browser.new_page(viewport={"width": 375, "height": 740})
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})
    page.goto(report.as_uri(), timeout=0)

    def run(script):
        return page.evaluate(f"async () => {{ {FRAME} {script} }}")

    loaded = run("await frame(); return performance.now()")
    shown = run("return performance.getEntriesByName('first-contentful-paint')[0].startTime")
    print(f"  shown after {shown / 1000:.1f} s, loaded after {loaded / 1000:.1f} s")
    print(f"  scrolling, median and worst frame: {run(SCROLL)} ms; unfolding: {run(UNFOLD)} ms")
    page.close()


def megabytes(path):
    return f"{path.stat().st_size / 1e6:.1f} MB"


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for count in (300, 3000):
            dump = repeated(Path(sys.argv[1]), Path(folder, "dump.json"), count)
            print(f"{count} games, {megabytes(dump)}")
            for suffix in (".csv", ".html"):
                time_command(dump, dump.with_suffix(suffix))
            time_phone(browser, dump.with_suffix(".html"))


if __name__ == "__main__":
    main()
