"""The screens of Table Talk that the self-test leaves out."""


def write(driver, text):
    driver.press("add")
    driver.type("text", text)
    driver.press("save")


def tour(driver):
    driver.press("table-talk")
    while driver.can_press("add-player"):
        driver.press("add-player")
    driver.press("edit-1")
    driver.type("name", "W" * 16)
    driver.press("done")
    driver.press("edition-own", "edition-family")
    driver.look("talk-set-up-own")
    driver.press("write")
    driver.look("talk-editor-empty")
    write(driver, "What did <b>Grandma</b> say?")
    write(driver, "Why? " * 24)
    driver.pick("questions", 0)
    driver.press("picture-2764")
    driver.look("talk-editor-question")
    driver.press("save")
    driver.look("talk-editor")
    driver.press("back", "play")
    driver.look("talk-two-cards")
    driver.press("card-0")
    driver.look("talk-read-out")
    driver.press("next", "next")
    driver.look("talk-answering")
    driver.press("skip", "card-1", *["next"] * 10)
    driver.look("talk-last-answer")
    driver.press("next", "home")
