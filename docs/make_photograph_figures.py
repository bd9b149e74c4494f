"""Draw the figures of photographs.md from the bundled pictures: python -m docs.make_photograph_figures"""

from bookmaker.imaging.options import PHOTO_COLOURS
from docs.make_picture_figures import puzzle, save, source


def photographed(name):
    return [source(name), puzzle(name, "in colour", colors=PHOTO_COLOURS), puzzle(name, "black and white")]


def main():
    portraits = ("photos/dog.jpg", "photos/astronaut.jpg")
    save(
        "photographs",
        [
            [tile for name in portraits for tile in photographed(name)],
            [*photographed("photos/hot-air-balloon.jpg"), *photographed("photos/sunflower.jpg")],
        ],
    )
    dog = "photos/dog.jpg"
    choices = [
        puzzle(dog, "colors: 3", colors=3),
        puzzle(dog, "style: photo", colors=PHOTO_COLOURS, style="photo"),
        puzzle("photos/astronaut.jpg", "crop: 0", colors=PHOTO_COLOURS, crop=(0, 0, 0, 0)),
        puzzle("photos/astronaut.jpg", "focus: [79, 25]", colors=PHOTO_COLOURS, focus=(79, 25)),
    ]
    save("photograph-settings", [choices])


if __name__ == "__main__":
    main()
