from PIL import Image, ImageDraw


def picture_folder(folder, count, chance):
    """Pictures that all differ. The first has a camera's name, and so no answer."""
    folder.mkdir(parents=True)
    for number in range(count):
        image = Image.new("RGB", (320, 240), tuple(chance.randrange(256) for _ in range(3)))
        for _ in range(8):
            x, y = chance.randrange(280), chance.randrange(200)
            ImageDraw.Draw(image).ellipse((x, y, x + 90, y + 70), outline="black", width=6)
        if number % 3 == 1:  # grain makes it a photo, which the picture model has to look at
            grain = Image.frombytes("RGB", image.size, chance.randbytes(3 * 320 * 240))
            image = Image.blend(image, grain, 0.2)
        name = "".join(chance.choices("abcdefghijklmnop", k=7)) if number else "IMG_2041"
        image.save(folder / f"{name}.jpg")
    return folder
