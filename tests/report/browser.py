"""Drives a browser on a report file. In Chromium it fails on any console message or request."""
import json
import os
import shutil
from pathlib import Path
from urllib.parse import urlencode

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.firefox.service import Service as FirefoxService

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage --hide-scrollbars""".split()
# Chromium's own traffic goes nowhere. A page's attempts still show in the log of requests.
FLAGS += ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"]


class Browser:
    def __enter__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.driver.set_script_timeout(120)
        self.files = set()
        self.screen(1200, 900)
        return self

    def __exit__(self, failure, *_):
        try:
            messages = self.driver.get_log("browser")
            assert not messages, messages
            requests = self.requests()
            assert failure or requests == self.files, requests
        finally:
            self.driver.quit()

    def requests(self):
        events = (json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance"))
        urls = {event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"}
        return {url for url in urls if not url.startswith(("data:", "chrome:"))}

    def screen(self, width, height, scheme="light"):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def open(self, path):
        url = Path(path).resolve().as_uri()
        self.files.add(url)
        self.driver.get(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def settle(self):
        """Waits until the page shows what its address names."""
        self.driver.execute_async_script("""
            const done = arguments[0], shown = () => document.querySelector("main").dataset.at;
            if (shown() === location.hash) done();
            else addEventListener("hashchange", () => done(), {once: true});""")
        assert self.run("return document.querySelector('main').dataset.at === location.hash")

    def go(self, **place):
        self.run("location.hash = arguments[0]", urlencode(place))
        self.settle()

    def find(self, selector, section=None):
        """The first match, perhaps in the section with this heading."""
        return self.find_all(selector, section)[0]

    def find_all(self, selector, section=None):
        return self.run("""
            const [selector, title] = arguments;
            const root = title === null ? document
                : [...document.querySelectorAll("h2")].find((h) => h.textContent === title).parentNode;
            return [...root.querySelectorAll(selector)];""", selector, section)

    def texts(self, selector, section=None):
        return self.run("return arguments[0].map((e) => e.textContent)", self.find_all(selector, section))

    def rows(self, section=None):
        return self.run("return arguments[0].map((row) => [...row.cells].map((cell) => cell.textContent))",
                        self.find_all("tbody tr", section))

    def click(self, selector, section=None):
        self.find(selector, section).click()
        self.settle()

    def fits(self):
        return self.run("return document.documentElement.scrollWidth <= innerWidth")

    def press(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def back(self):
        self.driver.back()
        self.settle()


class Firefox(Browser):
    def __enter__(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.add_argument("--headless")
        options.set_preference("network.dns.disabled", True)
        options.set_preference("network.proxy.type", 0)
        self.driver = webdriver.Firefox(service=FirefoxService(shutil.which("geckodriver")), options=options)
        self.files = set()
        self.screen(1200, 900)
        return self

    def __exit__(self, *_):
        self.driver.quit()

    def screen(self, width, height, scheme=None):
        """Firefox's window stops at 500 pixels, where the page already has its layout for phones."""
        self.driver.set_window_size(width, height)
