"""A game of StarCraft II is shown by its own clock, and without Brood War's estimates."""
from browser import Browser

with Browser() as page:
    page.open("sc2.html")
    page.go(view="games")
    page.click("td a")
    assert "10:00" in page.texts(".facts dd")
    text = page.texts("main")[0]
    assert "required by DarkTemplar; seen at 5:00" in text, text
    assert "dark_shrine" in text and "detection_at_home" in text, text
    assert "no estimate for this game" in text, text
